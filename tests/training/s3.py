"""moto's S3 on loopback, for a user who may only read and write under one prefix."""

import threading
import uuid

from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.moto_server.werkzeug_app import create_backend_app
from moto.s3.models import s3_backends
from werkzeug.serving import WSGIRequestHandler, make_server
from werkzeug.wrappers import Request, Response

KEY, SECRET = "DUMMYKEY", "dummy/secret+0123"
DENIED = "<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>"


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class S3Server:
    def __init__(self):
        self.app, self.port, self.server = create_backend_app("s3"), 0, None
        self.bucket = f"bucket-{uuid.uuid4().hex}"
        self.stored = s3_backends[DEFAULT_ACCOUNT_ID]["aws"].create_bucket(self.bucket, "us-east-1")

    def uri(self, name, login=f"{KEY}:{SECRET}@"):
        query = f"endpoint_override=127.0.0.1:{self.port}&scheme=http&region=us-east-1"
        return f"s3://{login}{self.bucket}/team/{name}?{query}"

    def files(self):
        return {name: self.stored.keys[name].value for name in self.stored.keys}

    def start(self):
        self.server = make_server("127.0.0.1", self.port, self.answer, True, request_handler=Quiet)
        self.port = self.server.port
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def answer(self, environ, start):
        request = Request(environ)
        allowed = request.path.startswith(f"/{self.bucket}/team/") and request.method != "DELETE"
        allowed &= f"Credential={KEY}/" in request.headers.get("Authorization", "")
        # S3 tells nobody who may not list a bucket that a file is missing from it.
        name = request.path.removeprefix(f"/{self.bucket}/")
        allowed &= request.method not in ("GET", "HEAD") or name in self.stored.keys
        return (self.app if allowed else Response(DENIED, 403))(environ, start)
