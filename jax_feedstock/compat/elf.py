"""`elf.read` took a stream."""

from ..formats.elf import read_stream

read = read_stream
