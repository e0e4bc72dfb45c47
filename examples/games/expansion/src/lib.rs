//! Color Expansion: flood the board from your corner.
