format: 1
name: recalls
description: Who recalls which product.
