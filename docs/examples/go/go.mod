module bot

go 1.18

require spyn v0.0.0

replace spyn => ../../../sdk/go
