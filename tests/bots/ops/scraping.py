"""Reads `/metrics` as Prometheus does."""

import aiohttp
from prometheus_client.parser import text_string_to_metric_families


async def scrape(url, **headers):
    """The samples, or the status of a refusal."""
    async with aiohttp.request("GET", f"{url}/metrics", headers=headers) as response:
        if not response.ok:
            return response.status
        return [sample for family in text_string_to_metric_families(await response.text()) for sample in family.samples]


def total(samples, name, **labels):
    return sum(
        each.value for each in samples if each.name == f"scenetalk_{name}" and labels.items() <= each.labels.items()
    )
