"""Telegram, WeChat and WeCom at once, with any number of people on each, and the bot in this process."""

import io
import itertools
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

import zxingcpp
from PIL import Image

from bots.channels.telegram.channel import TelegramChannel
from bots.channels.wechat.channel import WeChatChannel
from tests.fakes.server import PATIENCE, serving
from tests.fakes.telegram import TOKEN, fake_telegram
from tests.fakes.wechat import fake_wechat
from tests.fakes.wechat_robots import fake_wecom
from tests.support.people import background_work
from tests.support.wechat import UNHURRIED, Worker, account_of

ACCOUNT_NAME = "晨读英语"
FOLLOW_URL = "http://weixin.qq.com/r/follow-us"


def qr_in(picture):
    """What the picture's QR code holds, or None if it has none."""
    found = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)), zxingcpp.BarcodeFormat.QRCode)
    return found[0].text if found else None


class School:
    def __init__(self, services, telegram, wechat, wecom):
        self.services = services
        self.telegram = telegram
        self.wechat = wechat
        self.wecom = wecom
        self.worker = Worker(services)
        self._numbers = itertools.count(7_000_000_001)

    def on_telegram(self, language="en"):
        return TelegramUser(self, next(self._numbers), language)

    def on_wechat(self):
        return WeChatUser(self, f"oFollower-{next(self._numbers)}")

    async def hears(self, update):
        """Of something that has happened on Telegram."""
        assert await self.telegram.push(update) == 200
        await self.worker.finish()

    async def works(self, **time):
        """Does what the workers would, after this long."""
        self.services.now.advance(**time)
        await background_work(self.services)


class _User:
    def __init__(self, school, platform, address):
        self.school = school
        self.address = address
        self._platform = platform
        self._read = 0

    def reads(self):
        """The text that has come since last time."""
        texts = self._platform.texts(self.address)
        new, self._read = texts[self._read :], len(texts)
        return "\n".join(new)

    async def speaks(self, audio):
        return await self.sends(self._platform.voice(self.address, audio))

    @property
    def pictures(self):
        return self._platform.pictures(self.address)


class TelegramUser(_User):
    def __init__(self, school, address, language):
        super().__init__(school, school.telegram, address)
        self.language = language

    async def says(self, text):
        return await self.sends(self._platform.message(self.address, self.language, text=text))

    async def chooses(self, label):
        data = next(data for shown, data in self._platform.buttons(self.address).items() if label in shown)
        return await self.sends(self._platform.tap(self.address, data, self.language))

    async def says_in(self, group, text, **how):
        await self.school.hears(self._platform.group_message(group, self.address, text=text, **how))

    async def sends(self, update):
        self.school.services.now.advance(seconds=10)
        await self.school.hears(update)
        return self.reads()


class WeChatUser(_User):
    def __init__(self, school, address):
        super().__init__(school, school.wechat, address)

    async def says(self, text):
        return await self.sends(self._platform.message(self.address, Content=text))

    async def chooses(self, label):
        return await self.sends(self._platform.tap(self.address, label))

    async def scans(self, poster):
        return await self.sends(self._platform.scan(self.address, qr_in(poster)))

    async def sends(self, fields):
        self.school.services.now.advance(seconds=10)
        await self._platform.push(fields)
        await self.school.worker.finish()
        return self.reads()


@asynccontextmanager
async def open_school(services, can_push=True, **settings):
    async with AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(fake_telegram())
        wechat = await stack.enter_async_context(fake_wechat(services.now, can_push=can_push))
        wecom = await stack.enter_async_context(fake_wecom(services.now))
        on_telegram = TelegramChannel(TOKEN, telegram.url, public_url="https://bot.example")
        on_wechat = WeChatChannel(account_of(wechat), services.now, UNHURRIED)
        stack.push_async_callback(on_telegram.close)
        stack.push_async_callback(on_wechat.close)
        ours = {"wechat_account_name": ACCOUNT_NAME, "wechat_follow_url": FOLLOW_URL, "wecom_api_url": wecom.url}
        services = replace(
            services,
            channels={"telegram": on_telegram, "wechat": on_wechat},
            settings=services.settings.model_copy(update=ours | settings),
        )
        school = School(services, telegram, wechat, wecom)
        url = await stack.enter_async_context(
            serving([*on_telegram.routes(school.worker), *on_wechat.routes(school.worker)])
        )
        await on_telegram.receive(school.worker)
        telegram.webhook["url"] = telegram.webhook["url"].replace("https://bot.example", url)
        wechat.bots, wechat.deadline = [f"{url}/wechat"], PATIENCE
        yield school
        await school.worker.finish()
