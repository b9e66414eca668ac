## Reasons

why-unknown = 一两句话说不清，我算的是 { $line }。不如走 **{ $better }**。
