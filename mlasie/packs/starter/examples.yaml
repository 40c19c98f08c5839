# `mlasie check` reads each text and compares what it finds with what is listed.
examples:
  - text: Halvex recalled its KT-200 kettles on Monday.
    templates:
      recall:
        - {company: Halvex, product: kettles, model: KT-200}

  - text: Brannock Corp. had a bad week. The company announced that it is recalling a heater.
    templates:
      recall:
        - {company: Brannock Corp., product: heater, model: null}

  - text: Halvex did not recall the toaster, and Ada Renwald recalled her childhood.
    templates:
      recall: []
