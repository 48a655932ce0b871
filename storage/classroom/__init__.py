"""Classes, their people and their days."""
