pub const FEATURES: usize = 32;
pub type Weights = [[i16; FEATURES]; 4];
pub const TUNED: Weights = [[
    30, 35, 30, 12, 18, 5, -10, -45, 0, 25, 85, 170, 40, 225, -25, 40, 110, 120, -190, -14, 25, 0,
    60, -14, 50, -20, -10, 0, -5, -20, 8, 45,
]; 4];
