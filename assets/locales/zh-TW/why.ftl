## Reasons
