"""What a text means, as a vector that is much the same in English and in Chinese."""
