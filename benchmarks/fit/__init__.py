"""The commands that refit the shipped weights. The other benchmarks only measure."""
