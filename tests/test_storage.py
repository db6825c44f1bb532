import pytest

from strada.errors import StradaError
from strada.storage import file_uri_as_path, within, without_secrets


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("s3://KEY:se/cr+et@bucket/run?region=x", "s3://bucket/run?region=x"),
        ("S3://KEY:12%2F34@bucket", "S3://bucket"),
        ("s3://KEY:12345678@bucket", "s3://bucket"),
        ("s3://KEY:12/secret@bucket/run", "s3://bucket/run"),
        ("--out=s3://KEY:secret@bucket/run", "--out=s3://bucket/run"),
        ("s3://K:a@one/run@army+gs://K:b@two/run@corps", "s3://one/run@army+gs://two/run@corps"),
        ("abfs://box@account/run?sv=1&sig=secret@army", "abfs://box@account/run@army"),
        ("s3://bucket/run?endpoint_override=host:9000@army", None),
        ("hdfs://host:8020/run@army", None),
        ("scripted:bold@army", None),
    ],
)
def test_only_secrets_are_taken_out_of_a_name(typed, shown):
    assert without_secrets(typed) == (shown or typed)


def test_a_query_stays_at_the_end():
    assert within("s3://bucket/run/?scheme=http", "seed-1") == "s3://bucket/run/seed-1?scheme=http"
    assert within("runs/why?", "seed-1") == "runs/why?/seed-1"


@pytest.mark.parametrize("uri", ["file://runs/mine", "file://"])
def test_a_file_uri_with_a_slash_too_few_is_explained(uri):
    with pytest.raises(StradaError, match="three slashes"):
        file_uri_as_path(uri)
