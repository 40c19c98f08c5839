format: 1
name: outbreaks
description: Outbreaks of disease, in English and French news. Which disease, where, how many cases and deaths.
