//! A free boot ROM for the ZX Spectrum.
