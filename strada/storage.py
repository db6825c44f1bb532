"""Folders at storage URIs, such as ``s3://bucket/run``, with no right but to read and write there.

A URI may hold a key and a secret. ``without_secrets`` takes them out and keeps them in this
process alone, so that every name that is shown or stored is safe.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, unquote

from strada.errors import StradaError

_OBJECT_STORES = ("s3", "gs", "gcs", "abfs", "abfss")  # no folders, and an object appears whole
_READ_ATTEMPTS = 10
_SCHEMES = "|".join((*_OBJECT_STORES, "hdfs", "viewfs"))
_URI = re.compile(rf"({_SCHEMES})://([^/?]*)([^?]*)\??(.*)", re.IGNORECASE | re.DOTALL)
# A secret often has a slash in it, and is seldom escaped. Only Hadoop's URIs have a port.
_NO_PORT = r"(?!(?:hdfs|viewfs)://[^:/@?]+:\d+(?:[/?@]|$))"
_LOGIN = re.compile(rf"\b{_NO_PORT}({_SCHEMES})://([^:/@?]+):([^@?]*)@([^/?@]*)", re.IGNORECASE)
_SIGNATURE = re.compile(r"\b(abfss?)://([^/?]*)([^?]*)\?((?:[^&]*&)*sig=[^@]*)", re.IGNORECASE)

_LOGINS: dict[tuple[str, str], tuple[str, str]] = {}  # by scheme and bucket
_SIGNATURES: dict[tuple[str, str], str] = {}


class StorageError(StradaError):
    pass


class DeniedError(StorageError):
    """Without the right to list a bucket, this is also its answer for a file that is missing."""


def is_remote(name: str) -> bool:
    return bool(_URI.fullmatch(name.strip()))


def file_uri_as_path(name: str) -> str:
    """Any other name is left as it is. Here ``#`` and ``?`` are part of the path."""
    if not (found := re.fullmatch(r"file://([^/]*)(.*)", name, re.IGNORECASE | re.DOTALL)):
        return name
    from urllib.request import url2pathname  # slow to import

    if found[1].lower() not in ("", "localhost") or not found[2]:
        raise StradaError(
            f"{name} names no folder here. Write three slashes, as in file:///data/run."
        )
    return url2pathname(found[2])


def without_secrets(text: str) -> str:
    """``text`` is a URI, or a team of players that has some."""

    def keep_login(found: re.Match[str]) -> str:
        _LOGINS[found[1].lower(), found[4]] = unquote(found[2]), unquote(found[3])
        return f"{found[1]}://{found[4]}"

    def keep_signature(found: re.Match[str]) -> str:
        _SIGNATURES[found[1].lower(), found[2]] = found[4]
        return f"{found[1]}://{found[2]}{found[3]}"

    return _SIGNATURE.sub(keep_signature, _LOGIN.sub(keep_login, text))


def within(folder: str, name: str) -> str:
    """The path or URI of something in a folder. A URI's query stays at its end."""
    start, mark, query = folder.partition("?") if is_remote(folder) else (folder, "", "")
    return f"{start.rstrip('/')}/{name}{mark}{query}"


class RemoteFolder:
    def __init__(self, uri: str) -> None:
        from pyarrow import fs

        found = _URI.fullmatch(without_secrets(uri.strip()))
        assert found
        scheme, bucket, path, query = found[1].lower(), found[2], found[3].rstrip("/"), found[4]
        self.name = f"{scheme}://{bucket}{path}{'?' * bool(query)}{query}"
        login, signature = _LOGINS.get((scheme, bucket), ()), _SIGNATURES.get((scheme, bucket), "")
        self._secrets = [
            own for each in (*login, signature) for own in (each, quote(each, "")) if own
        ]
        self._has_folders = scheme not in _OBJECT_STORES
        user = ":".join(quote(each, "") for each in login) + "@" * bool(login)
        query = "&".join(filter(None, (query, signature)))
        with self._explained("use"):
            whole = f"{scheme}://{user}{bucket}{quote(unquote(path))}{'?' * bool(query)}{query}"
            self._files, self._root = fs.FileSystem.from_uri(whole)

    @property
    def has_secret(self) -> bool:
        return bool(self._secrets)

    def read(self, name: str) -> bytes | None:
        """None if there is no such file."""
        path = f"{self._root}/{name}"
        with self._explained("read"):
            try:
                for _ in range(_READ_ATTEMPTS):
                    with self._files.open_input_file(path) as file:
                        content = bytes(file.read())
                    # Arrow asks for the size first, so a file replaced since is cut to the old one.
                    with self._files.open_input_file(path) as file:
                        if file.size() == len(content):
                            return content
            except FileNotFoundError:
                return None
        raise StorageError(f"Cannot read {self.name}: {name} keeps changing. Try again.")

    def fetch(self, name: str, folder: Path) -> bool:
        """Copies a file under ``folder``, if it is there and may be read."""
        try:
            content = self.read(name)
        except DeniedError:
            return False
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return content is not None

    def write(self, name: str, content: bytes) -> None:
        """A reader finds the old file or the new one, and never a part."""
        target = f"{self._root}/{name}"
        draft = f"{target}.part" if self._has_folders else target
        with self._explained("write to"):
            if self._has_folders:
                self._files.create_dir(target.rpartition("/")[0])
            with self._files.open_output_stream(draft, compression=None) as stream:
                stream.write(content)
            if self._has_folders:
                self._files.move(draft, target)

    def delete(self, name: str) -> None:
        with self._explained("delete from"):
            self._files.delete_file(f"{self._root}/{name}")

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        from pyarrow import ArrowException

        try:
            yield
        except (ArrowException, OSError) as error:
            cause = str(error).splitlines()[0].rstrip(". ")
            for secret in self._secrets:
                cause = cause.replace(secret, "...")
            denied = re.search("ACCESS_DENIED|PERMISSION_DENIED", cause)
            kind = DeniedError if denied else StorageError
            # The original error may hold the secret.
            raise kind(f"Cannot {verb} {self.name}: {cause}.") from None
