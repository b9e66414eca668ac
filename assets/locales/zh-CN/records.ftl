## Refused positions and records
