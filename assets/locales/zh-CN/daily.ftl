option-time-zone = 服务器所在的时区，如 Asia/Shanghai
