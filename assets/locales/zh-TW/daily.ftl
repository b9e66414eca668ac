option-time-zone = 伺服器所在的時區，例如 Asia/Taipei
