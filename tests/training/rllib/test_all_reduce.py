import os
import socket
import subprocess
import sys
from pathlib import Path

SUMS = """
import os, sys, torch
from torch import distributed
from strada.training.rllib.all_reduce import AllReduce

def check(rank, count):
    store = distributed.FileStore(f"{sys.argv[1]}/{count}", count)
    distributed.init_process_group("gloo", store=store, rank=rank, world_size=count)
    assert AllReduce()(torch.eye(count)[rank].clone()).tolist() == [1] * count
    distributed.barrier()

for count in (3, 5, 18):
    torch.multiprocessing.start_processes(check, [count], count, start_method="fork")
"""


def test_every_process_gets_each_one_s_part_once(tmp_path):
    variables = os.environ | {"GLOO_SOCKET_IFNAME": socket.if_indextoname(1)}
    command, root = [sys.executable, "-c", SUMS, tmp_path], Path(__file__).parents[3]
    subprocess.run(command, env=variables, cwd=root, check=True, timeout=120)
