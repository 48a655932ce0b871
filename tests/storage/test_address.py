"""URLs as hosts hand them out. Nothing is connected to here."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from storage.db.address import for_asyncpg, options_of, usable_url
from storage.db.errors import DatabaseError

NEON = "ep-calm-sea-a1b2c3{}.c-2.us-east-2.aws.neon.tech"
SUPABASE = "aws-0-ap-southeast-1.pooler.supabase.com"
ALIYUN = "pgm-bp1a2b3c.pg.rds.aliyuncs.com"


@pytest.mark.parametrize(
    ("pasted", "read"),
    [
        (
            f"psql 'postgresql://owner:npg_A1@{NEON.format('-pooler')}/neondb?sslmode=require&channel_binding=require'",
            {"host": NEON.format(""), "dbname": "neondb", "sslmode": "require", "channel_binding": "require"},
        ),
        (f"postgres://o:p@{NEON.format('')}/db?options=endpoint=ep-calm", {"options": "endpoint=ep-calm"}),
        (
            f"postgres://postgres.abcd:pw@{SUPABASE}:6543/postgres?sslmode=require&supa=base-pooler.x&pgbouncer=true",
            {"host": SUPABASE, "port": "5432", "user": "postgres.abcd", "sslmode": "require"},
        ),
        ("postgres://u1:p2@c3.cluster-c4.us-east-1.rds.amazonaws.com:5432/d5", {"password": "p2", "dbname": "d5"}),
        (f"postgresql://school:Aa1!@#$%^&*+=@{ALIYUN}:5432/db", {"host": ALIYUN, "password": "Aa1!@#$%^&*+="}),
        ("postgresql+asyncpg://u:p@my-pooler.example:6543/db", {"host": "my-pooler.example", "port": "6543"}),
        ("postgresql://u@/db?host=%2Ftmp%2Fmy%20sockets", {"host": "/tmp/my sockets"}),
        ("postgresql://db.example/db?sslrootcert=system&sslmode=require&ssl=true", {"sslmode": "verify-full"}),
    ],
)
def test_a_url_is_read_as_pasted(pasted, read):
    assert options_of(url := usable_url(pasted)).items() >= read.items()
    assert usable_url(url) == url


@given(st.text(st.characters(min_codepoint=1, codec="utf-8"), min_size=1).filter(lambda it: "****" not in it))
def test_any_encoded_password_reaches_both_drivers(password):
    url = usable_url(f"postgresql://me:{quote(password, safe='')}@db.example/school?sslmode=require")
    assert options_of(url)["password"] == options_of(for_asyncpg(url))["password"] == password


def test_asyncpg_gets_every_host_in_its_own_notation():
    assert "host=%5B%3A%3A1%5D%2Cb&port=5432%2C6" in for_asyncpg(usable_url("postgresql://[::1],b:6/db"))


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("jdbc:postgresql://db.example/db?password=hunter2", "must begin with"),
        ("postgresql://me:[YOUR-PASSWORD]@db.example/db", "placeholder"),
        ("postgresql://me:hunter2/db", "port is no number"),
        ("postgresql://me:hunter2@[db/db", "cannot be read"),
        ("postgresql://me:hunter2@db.example/db?sslmod=require", "has sslmod,"),
        ("postgresql://me:hunter2@db.example/db?require_auth=scram-sha-256", "has require_auth,"),
        ("postgresql://me:hunter2@db.example/db?gssencmode=require", "has gssencmode,"),
        ("postgresql://me:hunter2@db.example/db?connect_timeout=10s", "whole number"),
        (
            "postgresql://me:hunter2@db.example/db?sslmode=require&sslrootcert=absent.pem",
            "absent.pem",
        ),
    ],
)
def test_what_cannot_be_honoured_is_named_without_the_password(pasted, cause):
    with pytest.raises(DatabaseError, match=cause) as refused:
        usable_url(pasted)
    assert "hunter2" not in str(refused.value)
