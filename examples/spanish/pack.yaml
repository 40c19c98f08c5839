format: 1
name: spanish
description: Management succession in simple Spanish stories, with no trained model.
