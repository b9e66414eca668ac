## Reasons

why-unknown = I see no short reason, and expect { $line }. Better: **{ $better }**.
