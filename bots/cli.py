"""The `scenetalk` command. Each subcommand imports what it needs, so that `--help` is instant."""

import asyncio
import atexit
import gc
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar, cast

import typer

if TYPE_CHECKING:
    from bots.base.channel import Channel
    from bots.base.settings import Settings
    from bots.chat.feature import Runtime

app = typer.Typer(
    help="An English role-play tutor for chat apps.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # importing rich would take longer than all the rest of `--help`
)
scenes_app = typer.Typer(help="List and check scenes.", no_args_is_help=True)
app.add_typer(scenes_app, name="scenes")
classes_app = typer.Typer(help="List classes and send their invitations.", no_args_is_help=True)
app.add_typer(classes_app, name="classes")
telegram_app = typer.Typer(help="Set up the Telegram bot.", no_args_is_help=True)
app.add_typer(telegram_app, name="telegram")
wechat_app = typer.Typer(help="Set up the WeChat account.", no_args_is_help=True)
app.add_typer(wechat_app, name="wechat")
set_aside_app = typer.Typer(help="List and retry the messages that kept failing.", no_args_is_help=True)
app.add_typer(set_aside_app, name="set-aside")

T = TypeVar("T")
CaseFiles = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[FILE]...", help="Files with one JSON case a line. By default, the cases that ship."),
]
Given = Annotated[str | None, typer.Option(show_default=False, metavar="VALUE")]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON, for scripts.")]


@app.callback()
def _before_any_command() -> None:
    # Little that is imported ever becomes garbage, so looking for it is a fifth of a start, and most of an exit.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)


@contextmanager
def configured() -> Iterator["Settings"]:
    """The settings, with logging on."""
    from bots.base.logs import configure_logging
    from bots.platforms import read_settings
    from tutor.resources.model_files import use_mirror

    with _plainly():
        settings = read_settings()
        as_json = settings.scenetalk_log_format == "json"
        configure_logging(settings.secrets, as_json=as_json, level=settings.scenetalk_log_level)
        if settings.hf_endpoint:
            use_mirror(settings.hf_endpoint)
        yield settings


@contextmanager
def _plainly() -> Iterator[None]:
    """A fault that the operator can mend ends in a message, not a traceback."""
    from bots.base.settings import SetupError
    from storage.db.errors import DatabaseError

    try:
        yield
    except (SetupError, DatabaseError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


@app.command()
def chat(learner: Annotated[str, typer.Option(help="Whose progress to use.")] = "me", as_json: AsJson = False) -> None:
    """Play in this terminal. With --json, each line of input is a message."""
    from rich.console import Console

    from bots.channels.terminal import session
    from bots.ops.parts import warm_up

    console = Console(highlight=False)

    async def play(services: "Runtime") -> None:
        await warm_up(services.tutor.engines)
        if services.tutor.engines.model is None:
            services.tutor.engines.offline.study_requests()
        await session.chat(services, console, learner, as_json=as_json)

    _with_services(play, session.channel_for(console, as_json=as_json))


@app.command()
def setup(
    language: Annotated[str | None, typer.Option(metavar="en|zh")] = None,
    telegram_bot_token: Given = None,
    wechat_app_id: Given = None,
    wechat_app_secret: Given = None,
    provider: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="deepseek, qwen, kimi, glm, doubao, openai, gemini, ollama, other or none."),
    ] = None,
    base_url: Given = None,
    api_key: Given = None,
    model: Given = None,
    teachers: Annotated[str | None, typer.Option(metavar="IDS", help="Such as telegram:123456, or anyone.")] = None,
    players: Annotated[str | None, typer.Option(metavar="anyone|classes")] = None,
    daily_tokens: Given = None,
    download: Annotated[str | None, typer.Option(metavar="now|later")] = None,
    others: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Any setting.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Ask nothing: keep what no flag changes.")] = False,
) -> None:
    """Set up the bot, step by step, and write .env. A flag answers its question."""
    from bots.base.logs import configure_logging
    from bots.ops.setup import set_up
    from bots.ops.setup.terminal import Console
    from bots.platforms import PLATFORMS, settings_type

    flags = {
        "language": language,
        "TELEGRAM_BOT_TOKEN": telegram_bot_token,
        "WECHAT_APP_ID": wechat_app_id,
        "WECHAT_APP_SECRET": wechat_app_secret,
        "provider": provider,
        "OPENAI_BASE_URL": base_url,
        "OPENAI_API_KEY": api_key,
        "SCENETALK_MODEL": model,
        "teaching" if teachers == "anyone" else "SCENETALK_TEACHERS": teachers,
        "players": players,
        "SCENETALK_DAILY_TOKENS": daily_tokens,
        "download": download,
    }
    for name, is_pair, value in (each.partition("=") for each in others or ()):
        if not is_pair:
            raise typer.BadParameter("--set takes NAME=VALUE.")
        flags[name.strip().upper()] = value
    given = {name: value for name, value in flags.items() if value is not None}
    configure_logging(level="error")
    with _plainly():
        raise typer.Exit(0 if set_up(Console(asks=not yes), settings_type(), PLATFORMS, given) else 1)


@app.command()
def serve(no_worker: Annotated[bool, typer.Option("--no-worker", help="Only receive messages.")] = False) -> None:
    """Run the bot: migrate, receive messages and answer them."""
    _run_server(receives=True, works=not no_worker)


@app.command()
def worker() -> None:
    """Answer the messages that `serve --no-worker` receives."""
    _run_server(receives=False, works=True)


def _run_server(*, receives: bool, works: bool) -> None:
    with configured() as settings:
        import uvloop

        from bots import server
        from bots.ops.parts import migrated_database
        from bots.platforms import configured_channels

        channels = configured_channels(settings)
        with migrated_database(settings) as url:
            uvloop.run(server.run(settings, url, channels, receives=receives, works=works))


@app.command()
def migrate() -> None:
    """Bring the database up to date."""
    with configured() as settings:
        from bots.ops.parts import migrated_database

        with migrated_database(settings):
            typer.echo("The database is up to date.")


@app.command()
def doctor(
    parts: Annotated[
        list[str] | None, typer.Argument(metavar="[PART]...", help="Only these, such as telegram.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Try each configured part, and say how to mend what fails."""
    with configured() as settings:
        from bots.ops.doctor import examine
        from bots.platforms import PLATFORMS

        if not examine(settings, PLATFORMS, parts or [], as_json=as_json):
            raise typer.Exit(1)


@app.command()
def download(
    no_postgres: Annotated[bool, typer.Option("--no-postgres", help="Leave out Postgres's programs.")] = False,
) -> None:
    """Download everything ahead. A start then needs no network."""
    with configured() as settings:
        from bots.ops import parts

        parts.download(settings, postgres=not no_postgres)


@app.command()
def usage(
    days: Annotated[int, typer.Option(min=1, max=400, help="How many days, counting today.")] = 7,
    as_json: AsJson = False,
) -> None:
    """Show the model's tokens by day and purpose, and today's budget."""
    from bots.ops.usage import show_usage

    _with_services(lambda services: show_usage(services, days, as_json=as_json))


@set_aside_app.command("list")
def list_set_aside(
    text: Annotated[bool, typer.Option("--text", help="Also show what the learners wrote.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the messages that are set aside. The log has each one's failure under its turn."""
    from bots.ops.set_aside import list_messages

    _with_services(lambda services: list_messages(services, with_text=text, as_json=as_json))


@set_aside_app.command("retry")
def retry_set_aside(
    turns: Annotated[list[int] | None, typer.Argument(metavar="TURN...", help="From the list.")] = None,
    every: Annotated[bool, typer.Option("--all", help="Every message that is set aside.")] = False,
    anyway: Annotated[bool, typer.Option("--anyway", help="Even if the learner has written since.")] = False,
) -> None:
    """Queue messages again, for a running `serve` or `worker` to answer."""
    if bool(turns) == every:
        raise typer.BadParameter("name some turns, or give --all.")
    from bots.ops.set_aside import retry

    if not _with_services(lambda services: retry(services, turns or [], anyway=anyway)):
        raise typer.Exit(1)


@app.command("eval")
def evaluate(
    cases: CaseFiles = None,
    out: Annotated[Path | None, typer.Option(help="Write each case's result here.")] = None,
    judge: Annotated[str | None, typer.Option(help="A model to rate the role's replies.")] = None,
) -> None:
    """Measure the configured engine on single turns and whole conversations."""
    with configured() as settings:
        from bots.ops.evaluation import command
        from bots.wiring import FEATURES, open_services

        command.evaluate(settings, FEATURES, open_services, cases or [], out, judge)


@app.command("eval-memory")
def evaluate_memory(cases: CaseFiles = None) -> None:
    """Measure how well facts are extracted and recalled."""
    with configured() as settings:
        from bots.ops.evaluation import memory

        memory.evaluate(settings, cases or [])


@app.command()
def listen(
    files: Annotated[list[Path], typer.Argument(help="Audio files.")],
    text: Annotated[str | None, typer.Option(help="The sentence that was read.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show what the tutor hears in audio files, and its scores."""
    with configured() as settings:
        from bots.ops.listen import listen
        from bots.ops.parts import build_speech

        if not asyncio.run(listen(build_speech(settings), files, text, as_json=as_json)):
            raise typer.Exit(1)


@telegram_app.command("take-over")
def take_over() -> None:
    """Have the bot's messages come here, although another program has set a webhook."""
    from bots.channels.telegram import channel

    _with_services(channel.take_over)
    typer.echo("Telegram's messages come here from now on. A running `serve` notices within a few seconds.")


@wechat_app.command("menu")
def install_menu() -> None:
    """Install the account's menu, replacing the one it has."""
    with configured() as settings:
        from bots.channels.wechat import menu
        from bots.channels.wechat.settings import WeChatSettings, configured_account

        asyncio.run(menu.install(configured_account(cast(WeChatSettings, settings))))
        typer.echo("The menu is installed. Followers see it within a few minutes.")


@classes_app.command("list")
def list_classes(as_json: AsJson = False) -> None:
    """Show every class, with its code and next invitation."""
    from bots.ops import classes

    _with_services(lambda services: classes.list_classes(services, as_json=as_json))


@classes_app.command("send")
def send_invitations(
    names: Annotated[list[str] | None, typer.Argument(metavar="CLASS...", help="Ids, codes or names.")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Every class that is not paused.")] = False,
    scene: Annotated[str | None, typer.Option(help="Instead of each class's next scene.")] = None,
) -> None:
    """Queue today's invitation now, for a running `serve` or `worker` to post. A class gets one a day."""
    if bool(names) == everyone:
        raise typer.BadParameter("name some classes, or give --all.")
    from bots.ops import classes

    _with_services(lambda services: classes.send_invitations(services, names or [], scene))


def _with_services(work: Callable[["Runtime"], Awaitable[T]], *channels: "Channel") -> T:
    with configured() as settings:
        from bots.ops.parts import migrated_database
        from bots.wiring import open_services

        async def run(url: str) -> T:
            async with open_services(settings, url, list(channels)) as services:
                gc.freeze()
                gc.set_threshold(100_000)
                return await work(services)

        with migrated_database(settings) as url:
            return asyncio.run(run(url))


@scenes_app.command("list")
def list_scenes(as_json: AsJson = False) -> None:
    """Show the catalogue."""
    with configured() as settings:
        from bots.ops import scenes

        scenes.list_scenes(settings.scenetalk_scenes, as_json=as_json)


@scenes_app.command("check")
def check_scenes(paths: Annotated[list[Path], typer.Argument(help="Scene or course files, or folders.")]) -> None:
    """Check scene files, naming the file, place and cause of each fault."""
    from bots.ops import scenes

    raise typer.Exit(0 if scenes.check(paths) else 1)


@app.command("backup")
def back_up(file: Annotated[Path, typer.Argument(help="Such as scenetalk.sql.gz, or - for standard output.")]) -> None:
    """Save the whole database to a file. The bot can keep running."""
    with configured() as settings:
        from bots.ops import backups

        backups.back_up(settings, file)
        typer.echo("The backup is written. It holds learners' data, so keep it private.", err=True)


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="What `backup` wrote, or - for standard input.")]) -> None:
    """Load a backup into an empty database, and migrate it."""
    with configured() as settings:
        from bots.ops import backups

        backups.restore(settings, file)
        typer.echo("The backup is restored.")
