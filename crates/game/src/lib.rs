//! Wellington at Waterloo: Z80 sources, scenarios and the tape builder.
