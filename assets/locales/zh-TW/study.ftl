## Studies
