exonyms: {}
