//! A Z80 assembler for a subset of the sjasmplus language.
