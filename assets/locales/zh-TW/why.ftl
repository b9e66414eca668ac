## Reasons

why-unknown = 我找不到簡單的理由，預計會是 { $line }。改走 **{ $better }** 會比較好。
