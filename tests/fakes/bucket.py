"""An S3-compatible server with one bucket. It refuses any request whose signature (version 4) is wrong."""

import hmac
import re
from contextlib import asynccontextmanager
from hashlib import md5, sha256
from urllib.parse import quote

from aiohttp import web

from tests.fakes.server import serving

NAME, REGION, KEY_ID, SECRET = "school", "cn-north-1", "the-key-id", "the-secret"
_AUTHORIZATION = re.compile(rf"AWS4-HMAC-SHA256 Credential={KEY_ID}/(\S+), SignedHeaders=(\S+), Signature=(\w+)")


class FakeBucket:
    def __init__(self):
        self.objects = {}
        self.is_down = False
        self.url = None

    @property
    def settings(self):
        given = {"url": f"{self.url}/{NAME}", "region": REGION, "key_id": KEY_ID, "secret": SECRET}
        return {f"scenetalk_bucket_{name}": value for name, value in given.items()}

    async def handle(self, request):
        body, key = await request.read(), request.match_info["key"].lstrip("/")
        if self.is_down:
            return web.Response(status=503)
        if not _is_signed(request, body):
            return _xml("Error", "<Code>SignatureDoesNotMatch</Code>", status=403)
        if request.method == "PUT":
            self.objects[key] = body
            return web.Response(headers={"ETag": f'"{md5(body).hexdigest()}"'})
        if request.method == "POST" and "delete" in request.query:
            keys = re.findall("<Key>(.*?)</Key>", body.decode())
            self.objects = {key: content for key, content in self.objects.items() if key not in keys}
            return _xml("DeleteResult", "".join(f"<Deleted><Key>{key}</Key></Deleted>" for key in keys))
        if request.method == "DELETE":
            self.objects.pop(key, None)
            return web.Response(status=204)
        if "list-type" in request.query:
            return self._list(request.query["prefix"], "delimiter" in request.query)
        if key not in self.objects:
            return _xml("Error", "<Code>NoSuchKey</Code>", status=404)
        return web.Response(body=self.objects[key], headers={"Last-Modified": "Mon, 04 Mar 2030 09:00:00 GMT"})

    def _list(self, prefix, by_folder):
        keys = sorted(key for key in self.objects if key.startswith(prefix))
        folders = sorted({key.rpartition("/")[0] for key in keys})
        facts = "<Size>1</Size><LastModified>2030-03-04T09:00:00.000Z</LastModified>"
        listed = (
            (f"<CommonPrefixes><Prefix>{each}/</Prefix></CommonPrefixes>" for each in folders)
            if by_folder
            else (f"<Contents><Key>{key}</Key>{facts}</Contents>" for key in keys)
        )
        return _xml("ListBucketResult", "".join(listed))


def _xml(tag, content, status=200):
    return web.Response(status=status, text=f"<{tag}>{content}</{tag}>", content_type="application/xml")


def _is_signed(request, body):
    if not (found := _AUTHORIZATION.fullmatch(request.headers.get("Authorization", ""))):
        return False
    scope, names, signature = found.groups()
    query = "&".join(f"{name}={quote(value, safe='')}" for name, value in sorted(request.query.items()))
    headers = "".join(f"{name}:{request.headers[name]}\n" for name in names.split(";"))
    canonical = "\n".join([request.method, request.path, query, headers, names, sha256(body).hexdigest()])
    signed = "\n".join(
        ["AWS4-HMAC-SHA256", request.headers["x-amz-date"], scope, sha256(canonical.encode()).hexdigest()]
    )
    key = f"AWS4{SECRET}".encode()
    for part in (scope[:8], REGION, "s3", "aws4_request", signed):
        key = hmac.digest(key, part.encode(), "sha256")
    return key.hex() == signature


@asynccontextmanager
async def fake_bucket():
    bucket = FakeBucket()
    async with serving([web.route("*", f"/{NAME}{{key:.*}}", bucket.handle)]) as bucket.url:
        yield bucket
