exonyms:
  organization:
    - {names: [United Nations, Nations unies, Organisation des Nations unies, Verenigde Naties, ООН]}
