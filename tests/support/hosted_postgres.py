"""A Postgres as a host runs it: on a port, over TLS only, with passwords, and perhaps behind a pooler."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from storage.db.binaries import find_binaries, run_as_server, server_account
from tests.fakes.server import PATIENCE
from tests.support.processes import free_port

PASSWORD = "p@ss/w#rd!+%"
PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")

_RULES = """
local all all trust
hostssl all careless 127.0.0.1/32 password
hostssl all all 127.0.0.1/32 scram-sha-256
"""


@dataclass(frozen=True)
class Host:
    folder: Path
    port: int

    @property
    def authority(self):
        return self.folder / "authority.crt"

    @property
    def other_authority(self):
        return self.folder / "other.crt"

    def url(self, query="", *, name="localhost", user="school", database="school"):
        """Its certificate is for `localhost`, and not for the same machine as 127.0.0.1."""
        return f"postgres://{user}:{PASSWORD}@{name}:{self.port}/{database}?{query}".removesuffix("?")

    def administer(self, *statements, database="postgres"):
        place = {"host": str(self.folder), "port": self.port, "user": "admin", "dbname": database}
        with psycopg.connect(**place, autocommit=True) as admin:
            for statement in statements:
                admin.execute(statement)


@contextmanager
def hosted_postgres():
    programs = find_binaries(None)
    with TemporaryDirectory() as name:
        host, data = Host(Path(name), free_port()), Path(name) / "data"
        _write_certificates(host)
        (host.folder / "rules").write_text(_RULES)
        if account := server_account():
            for path in (host.folder, *host.folder.iterdir()):
                os.chown(path, account.pw_uid, account.pw_gid)
        options = (
            f"-F -h 127.0.0.1 -p {host.port} -k {name} -c hba_file={name}/rules"
            f" -c ssl=on -c ssl_cert_file={name}/server.crt -c ssl_key_file={name}/server.key"
        )
        run_as_server(programs / "initdb", "-ND", data, "-U", "admin", "-E", "UTF8", "--locale=C").check_returncode()
        run_as_server(programs / "pg_ctl", "start", "-wD", data, "-l", f"{name}/log", "-o", options).check_returncode()
        try:
            roles = (f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'" for role in ("school", "careless"))
            host.administer(*roles, "CREATE DATABASE school OWNER school")
            yield host
        finally:
            run_as_server(programs / "pg_ctl", "stop", "-wD", data, "-m", "immediate")


@contextmanager
def pooler(host, mode, *, round_robin=False):
    """The URL of the database `school` by way of a real PgBouncer."""
    port, account = free_port(), server_account()
    (users := host.folder / "users").write_text('"school" ""')
    (settings := host.folder / "pooler.ini").write_text(
        f"[databases]\nschool = host={host.folder} port={host.port} user=school\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = trust\nauth_file = {users}\npool_mode = {mode}\nserver_round_robin = {int(round_robin)}\n"
    )
    for file in (users, settings):
        file.chmod(0o644)
    with subprocess.Popen([PGBOUNCER, "--quiet", settings], user=account and account.pw_uid) as process:
        try:
            _wait_for(port)
            yield f"postgresql://school@127.0.0.1:{port}/school"
        finally:
            process.kill()


def _wait_for(port):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)
    raise TimeoutError("the pooler does not listen")


def _write_certificates(host):
    ours, other, server = (ec.generate_private_key(ec.SECP256R1()) for _ in range(3))
    host.authority.write_bytes(_certificate("Ours", ours, "Ours", ours))
    host.other_authority.write_bytes(_certificate("Other", other, "Other", other))
    (host.folder / "server.crt").write_bytes(_certificate("localhost", server, "Ours", ours))
    (key := host.folder / "server.key").touch(0o600)
    form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    key.write_bytes(server.private_bytes(*form))


def _certificate(name, key, issuer, issuers_key):
    return (
        x509.CertificateBuilder()
        .subject_name(x509.Name.from_rfc4514_string(f"CN={name}"))
        .issuer_name(x509.Name.from_rfc4514_string(f"CN={issuer}"))
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(datetime.now(UTC) - timedelta(days=1))
        .not_valid_after(datetime.now(UTC) + timedelta(days=1))
        .add_extension(x509.BasicConstraints(ca=name == issuer, path_length=None), critical=True)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .sign(issuers_key, hashes.SHA256())
        .public_bytes(serialization.Encoding.PEM)
    )
