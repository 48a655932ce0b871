from tests.support.scripted_play import playing

__all__ = ["playing"]
