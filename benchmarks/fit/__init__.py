"""The commands that refit the shipped weights. The other benchmarks only measure.

    python -m benchmarks.fit.NAME [--data DIR] [--out FILE]

Each rewrites one file of the tutor, unless `--out` names another place. `--data` is the folder of public corpora.
"""
