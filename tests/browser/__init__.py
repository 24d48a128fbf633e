"""Tests in a real browser. As a package, they close it before the other tests run."""
