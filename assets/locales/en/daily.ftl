option-time-zone = The server's time zone, such as Asia/Shanghai
