"""This package has the file formats, and the ways of reading and writing them safely."""
