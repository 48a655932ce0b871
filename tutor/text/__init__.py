"""English and Chinese: words, sounds, figures, and the small models that read them."""
