# How a name takes a pronoun's place, for `--format resolved`. docs/formats.md explains each entry.
# The name is put in the pronoun's case. "свой" and "себя" stay, since a name in their place would mean someone else.
generation:
  pronouns:
    subject: [он, она, оно, они]
    plain: [его, него, ему, нему, им, ним, нем, нём, ее, её, нее, неё, ей, ней, ею, нею, их, них, ими, ними]
    possessive: [его, ее, её, их]

  # A pronoun inside one of these stays. They match the tokens in lower case, with a space between each two.
  fixed_phrases:
    - '(он|она) или (он|она)'
    - '(вот|то-то|так) (он|она|оно|они)'
    - '(он|она|оно|они) же'
    - '(сам\w{0,3}|все|всех|всем|оба|обе|обоих) (он|она|оно|они|н?его|н?ему|н?е[её]|н?их|н?им)'
    - '(он|она|оно|они|н?его|н?ему|н?е[её]|н?их|н?им) (сам\w{0,3}|все|всех|всем|оба|обе|обоих)'
    - '(из|среди|между) (них|ними)'
    - '(его|е[её]|их) (величеств|высочеств|святейшеств|превосходительств)\w+'
    - 'кто (его|их) знает'

  conjunction: и

  # A preposition that has another form before some sounds.
  preposition_forms:
    - {word: о, becomes: об, before: '[аиоуэ]'}
    - {word: с, becomes: со, before: '[сзшж][^аеёиоуыэюяь]|щ'}
    - {word: в, becomes: во, before: '[вф][^аеёиоуыэюяь]'}
