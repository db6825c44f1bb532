# One image for the head, the workers and the job's submitter. From the repository's root:
#   docker build -f scripts/cluster/Dockerfile -t strada .
FROM python:3.11-slim

# KubeRay's health probes call wget.
RUN apt-get update && apt-get install -y --no-install-recommends wget && rm -rf /var/lib/apt/lists/*

COPY requirements.lock /tmp/
RUN pip install --no-cache-dir --requirement /tmp/requirements.lock

COPY . /tmp/strada
RUN pip install --no-cache-dir --no-deps --no-build-isolation /tmp/strada && rm -r /tmp/strada

RUN useradd --create-home strada
USER strada
WORKDIR /home/strada
ENV RAY_USAGE_STATS_ENABLED=0

# Compiles the kernels once. A node with another kind of processor compiles its own.
RUN strada bench skirmish --seconds 0.01
