from bots.authoring import uploading
from bots.feature import Feature

FEATURE = Feature(intercept=uploading.on_file)
