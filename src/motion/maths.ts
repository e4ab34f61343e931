export const { sin, cos, atan2, exp } = Math;
