# Written by scripts/derive_gazetteers.py: change that, not this. NOTICE credits the sources.
names:
  country:
    - {name: American Samoa, country: AS}
    - {name: Anguilla, country: AI}
    - {name: Antarctica, country: AQ}
    - {name: Aruba, country: AW}
    - {name: Bermuda, country: BM}
    - {name: Bouvet Island, country: BV}
    - {name: British Indian Ocean Territory, country: IO}
    - {name: British Virgin Islands, country: VG}
    - {name: Caribbean Netherlands, country: BQ}
    - {name: Cayman Islands, country: KY}
    - {name: Christmas Island, country: CX}
    - {name: Cocos Islands, country: CC}
    - {name: Cook Islands, country: CK}
    - {name: Curaçao, country: CW}
    - {name: Dominica, country: DM}
    - {name: Faroe Islands, country: FO}
    - {name: French Guiana, country: GF}
    - {name: French Polynesia, country: PF}
    - {name: French Southern and Antarctic Lands, country: TF}
    - {name: Gibraltar, country: GI}
    - {name: Grenada, country: GD}
    - {name: Guadeloupe, country: GP}
    - {name: Guam, country: GU}
    - {name: Guernsey, country: GG}
    - {name: Guinea-Bissau, country: GW}
    - {name: Heard Island and McDonald Islands, country: HM}
    - {name: Isle of Man, country: IM}
    - {name: Jersey, country: JE}
    - {name: Kiribati, country: KI}
    - {name: Lesotho, country: LS}
    - {name: Liechtenstein, country: LI}
    - {name: Marshall Islands, country: MH}
    - {name: Martinique, country: MQ}
    - {name: Mayotte, country: YT}
    - {name: Micronesia, country: FM}
    - {name: Montserrat, country: MS}
    - {name: Nauru, country: NR}
    - {name: New Zealand, country: NZ}
    - {name: Niue, country: NU}
    - {name: Norfolk Island, country: NF}
    - {name: Northern Mariana Islands, country: MP}
    - {name: Palau, country: PW}
    - {name: Pitcairn Islands, country: PN}
    - {name: Réunion, country: RE}
    - {name: San Marino, country: SM}
    - {name: Sint Maarten, country: SX}
    - {name: Solomon Islands, country: SB}
    - {name: South Georgia and South Sandwich Islands, country: GS}
    - {name: St. Barthélemy, aliases: [Saint Barthélemy], country: BL}
    - {name: 'St. Helena, Ascension and Tristan da Cunha', aliases: ['Saint Helena, Ascension and Tristan da Cunha'], country: SH}
    - {name: St. Kitts and Nevis, aliases: [Saint Kitts and Nevis], country: KN}
    - {name: St. Lucia, aliases: [Saint Lucia], country: LC}
    - {name: St. Martin, aliases: [Saint Martin], country: MF}
    - {name: St. Pierre and Miquelon, aliases: [Saint Pierre and Miquelon], country: PM}
    - {name: St. Vincent and Grenadines, aliases: [Saint Vincent and Grenadines], country: VC}
    - {name: Svalbard and Jan Mayen, country: SJ}
    - {name: São Tomé and Príncipe, country: ST}
    - {name: Tokelau, country: TK}
    - {name: Turks and Caicos Islands, country: TC}
    - {name: Tuvalu, country: TV}
    - {name: U.S. Outlying Islands, country: UM}
    - {name: U.S. Virgin Islands, country: VI}
    - {name: Vanuatu, country: VU}
    - {name: Wallis and Futuna, country: WF}
    - {name: Åland Islands, country: AX}
  region:
    - {name: Americas}
    - {name: Australasia}
    - {name: Caribbean}
    - {name: Eastern Africa}
    - {name: Eastern Asia}
    - {name: Eastern Europe}
    - {name: Melanesia}
    - {name: Micronesian Region}
    - {name: Middle Africa}
    - {name: Northern Africa}
    - {name: Northern America}
    - {name: Northern Europe}
    - {name: Oceania}
    - {name: Polynesia}
    - {name: Southern Africa}
    - {name: Southern Asia}
    - {name: Southern Europe}
    - {name: Sub-Saharan Africa}
    - {name: Western Africa}
    - {name: Western Asia}
    - {name: Western Europe}
  city:
    - {name: A Coruña, aliases: [A Coruna], country: ES}
    - {name: Aachen, country: DE}
    - {name: Aba, country: NG}
    - {name: Abadan, country: IR}
    - {name: Abbotsford, country: CA}
    - {name: Abbottabad, country: PK}
    - {name: Abeokuta, country: NG}
    - {name: Aberdeen, country: GB}
    - {name: Aberystwyth, country: GB}
    - {name: Abha, country: SA}
    - {name: Abidjan, country: CI}
    - {name: Abilene, country: US}
    - {name: Abobo, country: CI}
    - {name: Abomey-Calavi, country: BJ}
    - {name: Abu Dhabi, country: AE}
    - {name: Abuja, country: NG}
    - {name: Abū Ghurayb, aliases: [Abu Ghurayb], country: IQ}
    - {name: Abū al-Kahṣīb, aliases: [Abu al-Kahsib], country: IQ}
    - {name: Acapulco de Juárez, aliases: [Acapulco de Juarez], country: MX}
    - {name: Accra, country: GH}
    - {name: Accrington, country: GB}
    - {name: Acton, country: GB}
    - {name: Adachi, country: JP}
    - {name: Adamstown, country: PN}
    - {name: Adana, country: TR}
    - {name: Adapazarı, country: TR}
    - {name: Addis Ababa, country: ET}
    - {name: Adelaide, country: AU}
    - {name: Adelaide Hills, country: AU}
    - {name: Aden, country: YE}
    - {name: Ado-Ekiti, country: NG}
    - {name: Adıyaman, country: TR}
    - {name: Afgoye, aliases: [Afgooye], country: SO}
    - {name: Afyonkarahisar, country: TR}
    - {name: Agadir, country: MA}
    - {name: Agartala, country: IN}
    - {name: Agege, country: NG}
    - {name: Ageo, country: JP}
    - {name: Agra, country: IN}
    - {name: Aguascalientes, country: MX}
    - {name: Ahilyanagar, country: IN}
    - {name: Ahmadpur East, country: PK}
    - {name: Ahmedabad, country: IN}
    - {name: Ahuntsic-Cartierville, country: CA}
    - {name: Ahvaz, country: IR}
    - {name: Ahwatukee Foothills, country: US}
    - {name: Aihara, country: JP}
    - {name: Aihui, country: CN}
    - {name: Airdrie, country: CA}
    - {name: Aizawl, country: IN}
    - {name: Ajdabiya, country: LY}
    - {name: Ajegunle, country: NG}
    - {name: Ajman, country: AE}
    - {name: Ajmer, country: IN}
    - {name: Akashi, country: JP}
    - {name: Akita, country: JP}
    - {name: Akola, country: IN}
    - {name: Akowonjo, country: NG}
    - {name: Akron, country: US}
    - {name: Aksaray, country: TR}
    - {name: Aktobe, country: KZ}
    - {name: Akure, country: NG}
    - {name: Al Ain City, country: AE}
    - {name: Al Aḩmadī, aliases: [Al Ahmadi], country: KW}
    - {name: Al Başrah al Qadīmah, aliases: [Al Basrah al Qadimah], country: IQ}
    - {name: Al Diwaniyah, country: IQ}
    - {name: Al Fallūjah, aliases: [Al Fallujah], country: IQ}
    - {name: Al Fayyum, country: EG}
    - {name: Al Hillah, country: IQ}
    - {name: Al Hoceïma, aliases: [Al Hoceima], country: MA}
    - {name: Al Hufūf, aliases: [Al Hufuf], country: SA}
    - {name: Al Jubayl, country: SA}
    - {name: Al Kharj, country: SA}
    - {name: Al Khums, country: LY}
    - {name: Al Khuşūş, aliases: [Al Khusus], country: EG}
    - {name: Al Madīnah, aliases: [Al Madinah], country: IQ}
    - {name: Al Mansurah, country: EG}
    - {name: Al Mawşil al Jadīdah, aliases: [Al Mawsil al Jadidah], country: IQ}
    - {name: Al Maḩallah al Kubrá, aliases: [Al Mahallah al Kubra], country: EG}
    - {name: Al Maḩmūdīyah, aliases: [Al Mahmudiyah], country: IQ}
    - {name: Al Mubarraz, country: SA}
    - {name: Al Qadarif, country: SD}
    - {name: Al Qāhirah al Jadīdah, aliases: [Al Qahirah al Jadidah], country: EG}
    - {name: Al Ḩasakah, aliases: [Al Hasakah], country: SY}
    - {name: Al Ḩudaydah, aliases: [Al Hudaydah], country: YE}
    - {name: Al ‘Amārah, aliases: [Al ‘Amarah], country: IQ}
    - {name: Al ‘Āshir min Ramaḑān, aliases: [Al ‘Ashir min Ramadan], country: EG}
    - {name: Al-Kut, country: IQ}
    - {name: Alafaya, country: US}
    - {name: Alanya, country: TR}
    - {name: Alappuzha, country: IN}
    - {name: Albany, country: US}
    - {name: Albuquerque, country: US}
    - {name: Alcalá de Henares, aliases: [Alcala de Henares], country: ES}
    - {name: Aldershot, country: GB}
    - {name: Aleppo, country: SY}
    - {name: Alexandria, country: EG}
    - {name: Algiers, country: DZ}
    - {name: Alhambra, country: US}
    - {name: Aliayabiagba, country: NG}
    - {name: Alicante, country: ES}
    - {name: Alief, country: US}
    - {name: Alimosho, country: NG}
    - {name: Allentown, country: US}
    - {name: Almaty, country: KZ}
    - {name: Almendares, country: CU}
    - {name: Almería, country: ES}
    - {name: Alofi, country: NU}
    - {name: Alor Setar, country: MY}
    - {name: Alpharetta, country: US}
    - {name: Alphen aan den Rijn, country: NL}
    - {name: Alto Barinas, country: VE}
    - {name: Altona, country: DE}
    - {name: Altrincham, country: GB}
    - {name: Alwar, country: IN}
    - {name: Alīgarh, aliases: [Aligarh], country: IN}
    - {name: Amagasaki, country: JP}
    - {name: Amarapura, country: MM}
    - {name: Amarillo, country: US}
    - {name: Ambarnath, country: IN}
    - {name: Ambato, country: EC}
    - {name: Ambattur, country: IN}
    - {name: Ambon, country: ID}
    - {name: Ambāla, aliases: [Ambala], country: IN}
    - {name: Ames, country: US}
    - {name: Amherst, country: US}
    - {name: Amran, aliases: [‘Amrān, ‘Amran], country: YE}
    - {name: Amravati, country: IN}
    - {name: Amritsar, country: IN}
    - {name: Amsterdam, country: NL}
    - {name: An Nhơn, aliases: [An Nhon], country: VN}
    - {name: Anacortes, country: US}
    - {name: Anaheim, country: US}
    - {name: Ananindeua, country: BR}
    - {name: Anantapur, country: IN}
    - {name: Ancaster, country: CA}
    - {name: Anchorage, country: US}
    - {name: Andijon, country: UZ}
    - {name: Andorra la Vella, country: AD}
    - {name: Andover, country: GB}
    - {name: Angarsk, country: RU}
    - {name: Angeles City, country: PH}
    - {name: Angren, country: UZ}
    - {name: Ankang, country: CN}
    - {name: Ankara, country: TR}
    - {name: Ann Arbor, country: US}
    - {name: Annaba, country: DZ}
    - {name: Anqing, country: CN}
    - {name: Anqiu, country: CN}
    - {name: Ansan-si, country: KR}
    - {name: Anshan, country: CN}
    - {name: Anshun, country: CN}
    - {name: Antakya, country: TR}
    - {name: Antalya, country: TR}
    - {name: Antananarivo, country: MG}
    - {name: Antioch, country: US}
    - {name: Antipolo, country: PH}
    - {name: Antofagasta, country: CL}
    - {name: Antsirabe, country: MG}
    - {name: Anyang, country: CN}
    - {name: Anyang-si, country: KR}
    - {name: Anápolis, aliases: [Anapolis], country: BR}
    - {name: Aomori, country: JP}
    - {name: Aparecida de Goiânia, aliases: [Aparecida de Goiania], country: BR}
    - {name: Apia, country: WS}
    - {name: Apple Valley, country: US}
    - {name: Appleton, country: US}
    - {name: Aqsu, country: CN}
    - {name: Ar Raqqah, country: SY}
    - {name: Ar Rayyān, aliases: [Ar Rayyan], country: QA}
    - {name: Aracaju, country: BR}
    - {name: Arakawa, country: JP}
    - {name: Arapiraca, country: BR}
    - {name: Arba Minch, country: ET}
    - {name: Ardabīl, aliases: [Ardabil], country: IR}
    - {name: Arden-Arcade, country: US}
    - {name: Arequipa, country: PE}
    - {name: Arica, country: CL}
    - {name: Arifwala, country: PK}
    - {name: Arkhangel'sk, country: RU}
    - {name: Arlington, country: US}
    - {name: Arlington Heights, country: US}
    - {name: Armavir, country: RU}
    - {name: Arnavutköy, aliases: [Arnavutkoy], country: TR}
    - {name: Arrah, country: IN}
    - {name: Arroyo Naranjo, country: CU}
    - {name: Artux, country: CN}
    - {name: Arusha, country: TZ}
    - {name: Arvada, country: US}
    - {name: Arāk, aliases: [Arak], country: IR}
    - {name: Arīsh, aliases: [Arish], country: EG}
    - {name: Asahikawa, country: JP}
    - {name: Ashaiman, country: GH}
    - {name: Ashdod, country: IL}
    - {name: Asheville, country: US}
    - {name: Ashford, country: GB}
    - {name: Ashgabat, country: TM}
    - {name: Ashton-under-Lyne, country: GB}
    - {name: Ashuganj City, country: BD}
    - {name: Asmara, country: ER}
    - {name: Assiut, country: EG}
    - {name: Astana, country: KZ}
    - {name: Astoria, country: US}
    - {name: Asunción, aliases: [Asuncion], country: PY}
    - {name: Aswān, aliases: [Aswan], country: EG}
    - {name: Atani, country: NG}
    - {name: Atascocita, country: US}
    - {name: Ataşehir, aliases: [Atasehir], country: TR}
    - {name: Athens, country: GR}
    - {name: Athlone, country: ZA}
    - {name: Atlanta, country: US}
    - {name: Atsiaman, country: GH}
    - {name: Atsugi, country: JP}
    - {name: Atyrau, country: KZ}
    - {name: Auckland, country: NZ}
    - {name: Augsburg, country: DE}
    - {name: Aurangabad, country: IN}
    - {name: Austin, country: US}
    - {name: Avadi, country: IN}
    - {name: Avarua, country: CK}
    - {name: Avellaneda, country: AR}
    - {name: Avon, country: US}
    - {name: Avondale, country: US}
    - {name: Awasa, country: ET}
    - {name: Aylesbury, country: GB}
    - {name: Ayr, country: GB}
    - {name: Az Zāwīyah, aliases: [Az Zawiyah], country: LY}
    - {name: Azcapotzalco, country: MX}
    - {name: Ba Dinh, country: VN}
    - {name: Ba Vì, aliases: [Ba Vi], country: VN}
    - {name: Bab Ezzouar, country: DZ}
    - {name: Bachuan, country: CN}
    - {name: Bacolod City, country: PH}
    - {name: Bacoor, country: PH}
    - {name: Badalona, country: ES}
    - {name: Bafoussam, country: CM}
    - {name: Bagerhat, country: BD}
    - {name: Baghdad, country: IQ}
    - {name: Bago, country: MM}
    - {name: Bago City, country: PH}
    - {name: Bagong Silang, country: PH}
    - {name: Baguio, country: PH}
    - {name: Bahawalnagar, country: PK}
    - {name: Bahawalpur, country: PK}
    - {name: Bahir Dar, country: ET}
    - {name: Bahçelievler, aliases: [Bahcelievler], country: TR}
    - {name: Bahía Blanca, aliases: [Bahia Blanca], country: AR}
    - {name: Baicheng, country: CN}
    - {name: Baise, country: CN}
    - {name: Baiyin, country: CN}
    - {name: Bakersfield, country: US}
    - {name: Baku, country: AZ}
    - {name: Balakovo, country: RU}
    - {name: Balbala, country: DJ}
    - {name: Baldwin Park, country: US}
    - {name: Balikpapan, country: ID}
    - {name: Ballarat, country: AU}
    - {name: Ballari, country: IN}
    - {name: Baltimore, country: US}
    - {name: Balıkesir, country: TR}
    - {name: Bamako, country: ML}
    - {name: Bamenda, country: CM}
    - {name: Banan, country: CN}
    - {name: Banbury, country: GB}
    - {name: Banda Aceh, country: ID}
    - {name: Bandar Abbas, country: IR}
    - {name: Bandar Lampung, country: ID}
    - {name: Bandar Seri Alam, country: MY}
    - {name: Bandar Seri Begawan, country: BN}
    - {name: Bandar Sunway, country: MY}
    - {name: Bandar Utama, country: MY}
    - {name: Bandundu Province, country: CD}
    - {name: Bandung, country: ID}
    - {name: Bang Khae, country: TH}
    - {name: Bangkok, country: TH}
    - {name: Bangor, country: GB}
    - {name: Bangui, country: CF}
    - {name: Banja Luka, country: BA}
    - {name: Banjar, country: ID}
    - {name: Banjarbaru, country: ID}
    - {name: Banjarmasin, country: ID}
    - {name: Banjul, country: GM}
    - {name: Bannu, country: PK}
    - {name: Banqiao, country: TW}
    - {name: Banstead, country: GB}
    - {name: Banī Suwayf, aliases: [Bani Suwayf], country: EG}
    - {name: Bao'an, country: CN}
    - {name: Baoding, country: CN}
    - {name: Baoji, country: CN}
    - {name: Baoshan, country: CN}
    - {name: Baotou, country: CN}
    - {name: Baquba, aliases: [Baqubah], country: IQ}
    - {name: Baracoa, country: CU}
    - {name: Baranagar, country: IN}
    - {name: Barddhamān, aliases: [Barddhaman], country: IN}
    - {name: Bareilly, country: IN}
    - {name: Bariadi, country: TZ}
    - {name: Barinas, country: VE}
    - {name: Barishal, country: BD}
    - {name: Barking, country: GB}
    - {name: Barnaul, country: RU}
    - {name: Barnsley, country: GB}
    - {name: Barquisimeto, country: VE}
    - {name: Barrancabermeja, country: CO}
    - {name: Barranquilla, country: CO}
    - {name: Barrie, country: CA}
    - {name: Barrow in Furness, country: GB}
    - {name: Barueri, country: BR}
    - {name: Baruta, country: VE}
    - {name: Basildon, country: GB}
    - {name: Basingstoke, country: GB}
    - {name: Basra, aliases: [Basrah], country: IQ}
    - {name: Basse-Terre, country: GP}
    - {name: Basseterre, country: KN}
    - {name: Basuo, country: CN}
    - {name: Batam, country: ID}
    - {name: Batangas, country: PH}
    - {name: Bath, country: GB}
    - {name: Bathinda, country: IN}
    - {name: Batikent, country: TR}
    - {name: Batna, country: DZ}
    - {name: Baton Rouge, country: US}
    - {name: Battagram, country: PK}
    - {name: Battersea, country: GB}
    - {name: Batu, country: ID}
    - {name: Batu Caves, country: MY}
    - {name: Bauchi, country: NG}
    - {name: Bauru, country: BR}
    - {name: Bawshar, country: OM}
    - {name: Bayamo, country: CU}
    - {name: Bayamón, aliases: [Bayamon], country: PR}
    - {name: Bayan Nur, country: CN}
    - {name: Bayonne, country: US}
    - {name: Bayreuth, country: DE}
    - {name: Baytown, country: US}
    - {name: Bazhong, country: CN}
    - {name: Bağcılar, aliases: [Bagcılar], country: TR}
    - {name: Başakşehir, aliases: [Basaksehir], country: TR}
    - {name: Beauport, country: CA}
    - {name: Beaverton, country: US}
    - {name: Bebington, country: GB}
    - {name: Beckenham, country: GB}
    - {name: Becontree, country: GB}
    - {name: Bedford, country: GB}
    - {name: Bedok New Town, country: SG}
    - {name: Begusarai, country: IN}
    - {name: Bei'an, country: CN}
    - {name: Beibei, country: CN}
    - {name: Beihai, country: CN}
    - {name: Beiliu, country: CN}
    - {name: Beipiao, country: CN}
    - {name: Beira, country: MZ}
    - {name: Beirut, country: LB}
    - {name: Bekasi, country: ID}
    - {name: Belagavi, country: IN}
    - {name: Belfast, country: GB}
    - {name: Belford Roxo, country: BR}
    - {name: Belgorod, country: RU}
    - {name: Belgrade, country: RS}
    - {name: Belleville, country: CA}
    - {name: Bellevue, country: US}
    - {name: Bellflower, country: US}
    - {name: Bellingham, country: US}
    - {name: Bello, country: CO}
    - {name: Belmont Cragin, country: US}
    - {name: Belmopan, country: BZ}
    - {name: Belo Horizonte, country: BR}
    - {name: Belém, aliases: [Belem], country: BR}
    - {name: Bendigo, country: AU}
    - {name: Benfica, country: AO}
    - {name: Bengbu, country: CN}
    - {name: Benghazi, country: LY}
    - {name: Bengkulu, country: ID}
    - {name: Benguela, country: AO}
    - {name: Beni Mellal, country: MA}
    - {name: Benin City, country: NG}
    - {name: Benito Juárez, aliases: [Benito Juarez], country: MX}
    - {name: Benoni, country: ZA}
    - {name: Bensalem, country: US}
    - {name: Bensonhurst, country: US}
    - {name: Benxi, country: CN}
    - {name: Berbera, country: SO}
    - {name: Berlin, country: DE}
    - {name: Bern, country: CH}
    - {name: Berwick, country: AU}
    - {name: Bethesda, country: US}
    - {name: Bethlehem, country: US}
    - {name: Betim, country: BR}
    - {name: Beverly Hills, country: US}
    - {name: Bexhill-on-Sea, country: GB}
    - {name: Bexley, country: GB}
    - {name: Beylikdüzü, aliases: [Beylikduzu], country: TR}
    - {name: Bharatpur, country: NP}
    - {name: Bhatara, country: BD}
    - {name: Bhavnagar, country: IN}
    - {name: Bhawana, country: PK}
    - {name: Bhayandar, country: IN}
    - {name: Bhilai, country: IN}
    - {name: Bhilwara, country: IN}
    - {name: Bhind, country: IN}
    - {name: Bhiwandi, country: IN}
    - {name: Bhiwāni, aliases: [Bhiwani], country: IN}
    - {name: Bhopal, country: IN}
    - {name: Bhubaneswar, country: IN}
    - {name: Bhāgalpur, aliases: [Bhagalpur], country: IN}
    - {name: Bhālswa Jahangirpur, aliases: [Bhalswa Jahangirpur], country: IN}
    - {name: Bhātpāra, aliases: [Bhatpara], country: IN}
    - {name: Białystok, country: PL}
    - {name: Bicester, country: GB}
    - {name: Bida, country: NG}
    - {name: Bidar, country: IN}
    - {name: Bielefeld, country: DE}
    - {name: Bihār Sharīf, aliases: [Bihar Sharif], country: IN}
    - {name: Bijie, country: CN}
    - {name: Bikaner, country: IN}
    - {name: Bila Tserkva, country: UA}
    - {name: Bilbao, country: ES}
    - {name: Bilimora, country: IN}
    - {name: Bilāspur, aliases: [Bilaspur], country: IN}
    - {name: Binangonan, country: PH}
    - {name: Binjai, country: ID}
    - {name: Binzhou, country: CN}
    - {name: Biratnagar, country: NP}
    - {name: Birgañj, aliases: [Birganj], country: NP}
    - {name: Birkenhead, country: GB}
    - {name: Bishan, country: CN}
    - {name: Bishkek, country: KG}
    - {name: Bishoftu, country: ET}
    - {name: Bishops Stortford, country: GB}
    - {name: Biskra, country: DZ}
    - {name: Bismarck, country: US}
    - {name: Bissau, country: GW}
    - {name: Bitung, country: ID}
    - {name: Biysk, country: RU}
    - {name: Biên Hòa, aliases: [Bien Hoa], country: VN}
    - {name: Biñan, aliases: [Binan], country: PH}
    - {name: Blackpool, country: GB}
    - {name: Blacktown, country: AU}
    - {name: Blagoveshchensk, country: RU}
    - {name: Blainville, country: CA}
    - {name: Blantyre, country: MW}
    - {name: Bletchley, country: GB}
    - {name: Blida, country: DZ}
    - {name: Bloemfontein, country: ZA}
    - {name: Bloomington, country: US}
    - {name: Bloxwich, country: GB}
    - {name: Blue Mountains, country: AU}
    - {name: Blumenau, country: BR}
    - {name: Bnei Brak, country: IL}
    - {name: Boa Vista, country: BR}
    - {name: Bobo-Dioulasso, country: BF}
    - {name: Bobruysk, country: BY}
    - {name: Boca Raton, country: US}
    - {name: Bochum, country: DE}
    - {name: Bognor Regis, country: GB}
    - {name: Bogor, country: ID}
    - {name: Bogotá, aliases: [Bogota], country: CO}
    - {name: Bogra, country: BD}
    - {name: Boise, country: US}
    - {name: Bojnūrd, aliases: [Bojnurd], country: IR}
    - {name: Boksburg, country: ZA}
    - {name: Bokāro, aliases: [Bokaro], country: IN}
    - {name: Bolingbrook, country: US}
    - {name: Bonn, country: DE}
    - {name: Bontang, country: ID}
    - {name: Bootle, country: GB}
    - {name: Borama, country: SO}
    - {name: Bordeaux, country: FR}
    - {name: Borivli, country: IN}
    - {name: Borough Park, country: US}
    - {name: Borūjerd, aliases: [Borujerd], country: IR}
    - {name: Bossier City, country: US}
    - {name: Boston, country: US}
    - {name: Botshabelo, country: ZA}
    - {name: Bouaké, aliases: [Bouake], country: CI}
    - {name: Bournemouth, country: GB}
    - {name: Bowling Green, country: US}
    - {name: Boyle Heights, country: US}
    - {name: Boynton Beach, country: US}
    - {name: Bozhou, country: CN}
    - {name: Bracknell, country: GB}
    - {name: Bradford, country: GB}
    - {name: Braga, country: PT}
    - {name: Brahmapur, country: IN}
    - {name: Braintree, country: GB}
    - {name: Brakpan, country: ZA}
    - {name: Brampton, country: CA}
    - {name: Brantford, country: CA}
    - {name: Brasilandia, country: BR}
    - {name: Brasilia, aliases: [Brasília], country: BR}
    - {name: Bratislava, country: SK}
    - {name: Bratsk, country: RU}
    - {name: Braunschweig, country: DE}
    - {name: Brazzaville, country: CG}
    - {name: Braşov, aliases: [Brasov], country: RO}
    - {name: Bremen, country: DE}
    - {name: Brentwood, country: US}
    - {name: Brescia, country: IT}
    - {name: Brest, country: BY}
    - {name: Bridgend, country: GB}
    - {name: Bridgeport, country: US}
    - {name: Bridgetown, country: BB}
    - {name: Bridgwater, country: GB}
    - {name: Brighouse-City Centre, country: CA}
    - {name: Brighton, country: GB}
    - {name: Brisbane, country: AU}
    - {name: Bristol, country: GB}
    - {name: Brixton, country: GB}
    - {name: Brno, country: CZ}
    - {name: Brockton, country: US}
    - {name: Broken Arrow, country: US}
    - {name: Bronx, aliases: [The Bronx], country: US}
    - {name: Brooklyn, country: US}
    - {name: Brooklyn Park, country: US}
    - {name: Broomfield, country: US}
    - {name: Brossard, country: CA}
    - {name: Brownsville, country: US}
    - {name: Brussels, country: BE}
    - {name: Bryansk, country: RU}
    - {name: Brāhmanbāria, aliases: [Brahmanbaria], country: BD}
    - {name: Bucaramanga, country: CO}
    - {name: Bucharest, country: RO}
    - {name: Bucheon-si, country: KR}
    - {name: Buckley, country: GB}
    - {name: Buda, country: HU}
    - {name: Budapest, country: HU}
    - {name: Buderim, country: AU}
    - {name: Budta, country: PH}
    - {name: Buena Park, country: US}
    - {name: Buenaventura, country: CO}
    - {name: Buenavista, country: MX}
    - {name: Buenos Aires, country: AR}
    - {name: Bujumbura, country: BI}
    - {name: Bukavu, country: CD}
    - {name: Bukhara, country: UZ}
    - {name: Bukit Jalil, country: MY}
    - {name: Bukit Mertajam, country: MY}
    - {name: Bukit Rahman Putra, country: MY}
    - {name: Bulandshahr, country: IN}
    - {name: Bulawayo, country: ZW}
    - {name: Bunamwaya, country: UG}
    - {name: Bunbury, country: AU}
    - {name: Bundaberg, country: AU}
    - {name: Bunia, country: CD}
    - {name: Bunkyo, country: JP}
    - {name: Buraydah, country: SA}
    - {name: Burbank, country: US}
    - {name: Burewala, country: PK}
    - {name: Burgas, country: BG}
    - {name: Burhānpur, aliases: [Burhanpur], country: IN}
    - {name: Burlington, country: CA}
    - {name: Burnley, country: GB}
    - {name: Burnsville, country: US}
    - {name: Bursa, country: TR}
    - {name: Burton upon Trent, country: GB}
    - {name: Bury St Edmunds, country: GB}
    - {name: Busan, country: KR}
    - {name: Bushwick, country: US}
    - {name: Business Bay, country: AE}
    - {name: Butembo, country: CD}
    - {name: Butuan, country: PH}
    - {name: Butwāl, aliases: [Butwal], country: NP}
    - {name: Buxton, country: GB}
    - {name: Buôn Ma Thuột, aliases: [Buon Ma Thuot], country: VN}
    - {name: Bydgoszcz, country: PL}
    - {name: Bégoua, aliases: [Begoua], country: CF}
    - {name: Bình Thạnh, aliases: [Binh Thanh], country: VN}
    - {name: Bābol, aliases: [Babol], country: IR}
    - {name: Bāndarban, aliases: [Bandarban], country: BD}
    - {name: Bārāsat, aliases: [Barasat], country: IN}
    - {name: Bīrjand, aliases: [Birjand], country: IR}
    - {name: Būkān, aliases: [Bukan], country: IR}
    - {name: Bắc Giang, aliases: [Bac Giang], country: VN}
    - {name: Bắc Ninh, aliases: [Bac Ninh], country: VN}
    - {name: Bắc Từ Liêm, aliases: [Bac Tu Liem], country: VN}
    - {name: Bến Cát, aliases: [Ben Cat], country: VN}
    - {name: Cabanatuan City, country: PH}
    - {name: Cabimas, country: VE}
    - {name: Cabinda, country: AO}
    - {name: Cabo Frio, country: BR}
    - {name: Cabo San Lucas, country: MX}
    - {name: Cabo de Santo Agostinho, country: BR}
    - {name: Cabuyao, country: PH}
    - {name: Cagayan de Oro, country: PH}
    - {name: Cahors, country: FR}
    - {name: Cainta, country: PH}
    - {name: Cairns, country: AU}
    - {name: Cairo, country: EG}
    - {name: Cajamarca, country: PE}
    - {name: Calabar, country: NG}
    - {name: Calabasas, country: US}
    - {name: Calama, country: CL}
    - {name: Calamba, country: PH}
    - {name: Caledon, country: CA}
    - {name: Calgary, country: CA}
    - {name: Cali, country: CO}
    - {name: Callao, country: PE}
    - {name: Caloocan, country: PH}
    - {name: Caloundra, country: AU}
    - {name: Calumbo, country: AO}
    - {name: Camagüey, aliases: [Camaguey], country: CU}
    - {name: Camama, country: AO}
    - {name: Camarillo, country: US}
    - {name: Camayenne, country: GN}
    - {name: Camden, country: US}
    - {name: Campeche, country: MX}
    - {name: Campina Grande, country: BR}
    - {name: Campinas, country: BR}
    - {name: Campo Grande, country: BR}
    - {name: Campo Limpo, country: BR}
    - {name: Campos dos Goytacazes, country: BR}
    - {name: Canarsie, country: US}
    - {name: Canary Wharf, country: GB}
    - {name: Canberra, country: AU}
    - {name: Cancun, aliases: [Cancún], country: MX}
    - {name: Cangzhou, country: CN}
    - {name: Canning Town, country: GB}
    - {name: Cannock, country: GB}
    - {name: Canoas, country: BR}
    - {name: Canoga Park, country: US}
    - {name: Canterbury, country: GB}
    - {name: Cao Lãnh, aliases: [Cao Lanh], country: VN}
    - {name: Capao Redondo, country: BR}
    - {name: Cape Coast, country: GH}
    - {name: Cape Coral, country: US}
    - {name: Cape Town, country: ZA}
    - {name: Capiatá, aliases: [Capiata], country: PY}
    - {name: Carabanchel, country: ES}
    - {name: Caracas, country: VE}
    - {name: Carapicuíba, aliases: [Carapicuiba], country: BR}
    - {name: Cardiff, country: GB}
    - {name: Cariacica, country: BR}
    - {name: Carlsbad, country: US}
    - {name: Carmichael, country: US}
    - {name: Carol City, country: US}
    - {name: Carrefour, country: HT}
    - {name: Carrollton, country: US}
    - {name: Carshalton, country: GB}
    - {name: Cartagena, country: CO}
    - {name: Caruaru, country: BR}
    - {name: Casablanca, country: MA}
    - {name: Casas Adobes, country: US}
    - {name: Cascavel, country: BR}
    - {name: Castanhal, country: BR}
    - {name: Castelvetrano, country: IT}
    - {name: Castleford, country: GB}
    - {name: Castlereagh, country: GB}
    - {name: Castries, country: LC}
    - {name: Castro Valley, country: US}
    - {name: Catania, country: IT}
    - {name: Catford, country: GB}
    - {name: Caucaia, country: BR}
    - {name: Caxias do Sul, country: BR}
    - {name: Cayenne, country: GF}
    - {name: Cazenga, country: AO}
    - {name: Cebu City, country: PH}
    - {name: Cedar Park, country: US}
    - {name: Cedar Rapids, country: US}
    - {name: Ceilândia, aliases: [Ceilandia], country: BR}
    - {name: Celaya, country: MX}
    - {name: Central Coast, country: AU}
    - {name: Centralniy, country: RU}
    - {name: Centreville, country: US}
    - {name: Ceyhan, country: TR}
    - {name: Chak Jhumra, country: PK}
    - {name: Chakwama, country: NG}
    - {name: Champaign, country: US}
    - {name: Chandigarh, country: IN}
    - {name: Chang-hua, country: TW}
    - {name: Changam-ch'on, country: KP}
    - {name: Changchun, country: CN}
    - {name: Changde, country: CN}
    - {name: Changhua, country: TW}
    - {name: Changji, country: CN}
    - {name: Changle, country: CN}
    - {name: Changning, country: CN}
    - {name: Changsha, country: CN}
    - {name: Changshu, country: CN}
    - {name: Changwon, country: KR}
    - {name: Changyi, country: CN}
    - {name: Changzheng, country: CN}
    - {name: Changzhi, country: CN}
    - {name: Changzhou, country: CN}
    - {name: Chaoyang, country: CN}
    - {name: Chaozhou, country: CN}
    - {name: Charleroi, country: BE}
    - {name: Charlesbourg, country: CA}
    - {name: Charleston, country: US}
    - {name: Charlotte, country: US}
    - {name: Charlotte Amalie, country: VI}
    - {name: Charlottetown, country: CA}
    - {name: Chatham, country: GB}
    - {name: Chattanooga, country: US}
    - {name: Chattogram, country: BD}
    - {name: Cheboksary, country: RU}
    - {name: Cheektowaga, country: US}
    - {name: Chelmsford, country: GB}
    - {name: Cheltenham, country: GB}
    - {name: Chelyabinsk, country: RU}
    - {name: Chemnitz, country: DE}
    - {name: Chengde, country: CN}
    - {name: Chengdu, country: CN}
    - {name: Chengzhong, country: CN}
    - {name: Chenzhou, country: CN}
    - {name: Cheonan, country: KR}
    - {name: Cheongju-si, country: KR}
    - {name: Cherepovets, country: RU}
    - {name: Cherkasy, country: UA}
    - {name: Chernihiv, country: UA}
    - {name: Chernivtsi, country: UA}
    - {name: Cherry Hill, country: US}
    - {name: Chesapeake, country: US}
    - {name: Cheshunt, country: GB}
    - {name: Cheyenne, country: US}
    - {name: Chiang Rai, country: TH}
    - {name: Chiayi City, country: TW}
    - {name: Chiba, country: JP}
    - {name: Chicago, country: US}
    - {name: Chiclayo, country: PE}
    - {name: Chico, country: US}
    - {name: Chicoutimi, country: CA}
    - {name: Chifeng, country: CN}
    - {name: Chigasaki, country: JP}
    - {name: Chilanzar, country: UZ}
    - {name: Chilliwack, country: CA}
    - {name: Chimbote, country: PE}
    - {name: Chimoio, country: MZ}
    - {name: Chinatown, country: US}
    - {name: Chingford, country: GB}
    - {name: Chingola, country: ZM}
    - {name: Chiniot, country: PK}
    - {name: Chinju, country: KR}
    - {name: Chino Hills, country: US}
    - {name: Chipata, country: ZM}
    - {name: Chita, country: RU}
    - {name: Chitato, country: AO}
    - {name: Chitungwiza, country: ZW}
    - {name: Chizhou, country: CN}
    - {name: Chișinău, aliases: [Chisinau], country: MD}
    - {name: Cholula, country: MX}
    - {name: Chomedey, country: CA}
    - {name: Chon Buri, country: TH}
    - {name: Chongjin, country: KP}
    - {name: Chongming, country: CN}
    - {name: Chongqing, country: CN}
    - {name: Chongzuo, country: CN}
    - {name: Christchurch, country: NZ}
    - {name: Chula Vista, country: US}
    - {name: Chuncheon, country: KR}
    - {name: Chungju, country: KR}
    - {name: Chunian, country: PK}
    - {name: Chuxiong, country: CN}
    - {name: Chuzhou, country: CN}
    - {name: Châteauguay, aliases: [Chateauguay], country: CA}
    - {name: Chéngguān Qū, aliases: [Chengguan Qu], country: CN}
    - {name: Chí Linh, aliases: [Chi Linh], country: VN}
    - {name: Chānda, country: IN}
    - {name: Chāndpur, aliases: [Chandpur], country: BD}
    - {name: Chāpra, aliases: [Chapra], country: IN}
    - {name: Chōfu, aliases: [Chofu], country: JP}
    - {name: Chợ Lớn, aliases: [Cho Lon], country: VN}
    - {name: Ciampea, country: ID}
    - {name: Cibinong, country: ID}
    - {name: Cicero, country: US}
    - {name: Cidade Ademar, country: BR}
    - {name: Cidade Tiradentes, country: BR}
    - {name: Cilacap, country: ID}
    - {name: Cilegon, country: ID}
    - {name: Cileungsir, country: ID}
    - {name: Cimahi, country: ID}
    - {name: Cincinnati, country: US}
    - {name: Ciputat, country: ID}
    - {name: Cirebon, country: ID}
    - {name: Citeureup, country: ID}
    - {name: Citrus Heights, country: US}
    - {name: City of Port Phillip, country: AU}
    - {name: City of Westminster, country: GB}
    - {name: Ciudad Acuña, aliases: [Ciudad Acuna], country: MX}
    - {name: Ciudad Apodaca, country: MX}
    - {name: Ciudad Benito Juárez, aliases: [Ciudad Benito Juarez], country: MX}
    - {name: Ciudad Bolívar, aliases: [Ciudad Bolivar], country: VE}
    - {name: Ciudad General Escobedo, country: MX}
    - {name: Ciudad Guayana, country: VE}
    - {name: Ciudad Juarez, aliases: [Ciudad Juárez], country: MX}
    - {name: Ciudad Lineal, country: ES}
    - {name: Ciudad Lázaro Cárdenas, aliases: [Ciudad Lazaro Cardenas], country: MX}
    - {name: Ciudad López Mateos, aliases: [Ciudad Lopez Mateos], country: MX}
    - {name: Ciudad Madero, country: MX}
    - {name: Ciudad Nezahualcoyotl, country: MX}
    - {name: Ciudad Obregón, aliases: [Ciudad Obregon], country: MX}
    - {name: Ciudad Ojeda, country: VE}
    - {name: Ciudad Victoria, country: MX}
    - {name: Ciudad de la Paz, country: GQ}
    - {name: Ciudad del Carmen, country: MX}
    - {name: Ciudad del Este, country: PY}
    - {name: Cixi, country: CN}
    - {name: Clacton-on-Sea, country: GB}
    - {name: Clarksville, country: US}
    - {name: Clearwater, country: US}
    - {name: Clifton, country: US}
    - {name: Clinton Township, country: US}
    - {name: Cloverdale, country: CA}
    - {name: Cluj-Napoca, country: RO}
    - {name: Coacalco, country: MX}
    - {name: Coatbridge, country: GB}
    - {name: Coatzacoalcos, country: MX}
    - {name: Cobán, aliases: [Coban], country: GT}
    - {name: Cochabamba, country: BO}
    - {name: Cockburn Town, country: TC}
    - {name: Coffs Harbour, country: AU}
    - {name: Coimbatore, country: IN}
    - {name: Coity, country: GB}
    - {name: Colchester, country: GB}
    - {name: Colima, country: MX}
    - {name: College Station, country: US}
    - {name: Colombo, country: LK}
    - {name: Colonia del Valle, country: MX}
    - {name: Colorado Springs, country: US}
    - {name: Columbia, country: US}
    - {name: Comilla, country: BD}
    - {name: Compton, country: US}
    - {name: Conakry, country: GN}
    - {name: Concepción, aliases: [Concepcion], country: CL}
    - {name: Coney Island, country: US}
    - {name: Conroe, country: US}
    - {name: Constantine, country: DZ}
    - {name: Constanţa, country: RO}
    - {name: Contagem, country: BR}
    - {name: Coon Rapids, country: US}
    - {name: Copenhagen, country: DK}
    - {name: Coquitlam, country: CA}
    - {name: Coral Springs, country: US}
    - {name: Cordoba, aliases: [Córdoba], country: AR}
    - {name: Cordova, country: US}
    - {name: Cork, country: IE}
    - {name: Coro, country: VE}
    - {name: Corpus Christi, country: US}
    - {name: Corrientes, country: AR}
    - {name: Costa Mesa, country: US}
    - {name: Cotabato, country: PH}
    - {name: Cotia, country: BR}
    - {name: Cotonou, country: BJ}
    - {name: Council Bluffs, country: US}
    - {name: Coventry, country: GB}
    - {name: Cox's Bāzār, aliases: [Cox's Bazar], country: BD}
    - {name: Coyoacán, aliases: [Coyoacan], country: MX}
    - {name: Craigavon, country: GB}
    - {name: Craigieburn, country: AU}
    - {name: Craiova, country: RO}
    - {name: Cranston, country: US}
    - {name: Crawley, country: GB}
    - {name: Crewe, country: GB}
    - {name: Cricklewood, country: GB}
    - {name: Croix-des-Bouquets, country: HT}
    - {name: Croydon, country: GB}
    - {name: Cuauhtémoc, aliases: [Cuauhtemoc], country: MX}
    - {name: Cuautitlán Izcalli, aliases: [Cuautitlan Izcalli], country: MX}
    - {name: Cuenca, country: EC}
    - {name: Cuernavaca, country: MX}
    - {name: Cuiabá, aliases: [Cuiaba], country: BR}
    - {name: Culiacán, aliases: [Culiacan], country: MX}
    - {name: Cumaná, aliases: [Cumana], country: VE}
    - {name: Cumbernauld, country: GB}
    - {name: Cupertino, country: US}
    - {name: Curitiba, country: BR}
    - {name: Curug, country: ID}
    - {name: Cusco, country: PE}
    - {name: Cuttack, country: IN}
    - {name: Cuíto, aliases: [Cuito], country: AO}
    - {name: Cwmbran, country: GB}
    - {name: Częstochowa, aliases: [Czestochowa], country: PL}
    - {name: Cà Mau, aliases: [Ca Mau], country: VN}
    - {name: Cúcuta, aliases: [Cucuta], country: CO}
    - {name: Cần Thơ, aliases: [Can Tho], country: VN}
    - {name: Cầu Giấy, aliases: [Cau Giay], country: VN}
    - {name: Cẩm Phả, aliases: [Cam Pha], country: VN}
    - {name: Da Nang, country: VN}
    - {name: Dachang, country: CN}
    - {name: Dadu, country: PK}
    - {name: Daegu, country: KR}
    - {name: Daejeon, country: KR}
    - {name: Dagenham, country: GB}
    - {name: Dajal, country: PK}
    - {name: Dakar, country: SN}
    - {name: Dale City, country: US}
    - {name: Dali, country: CN}
    - {name: Dalian, country: CN}
    - {name: Daliang, country: CN}
    - {name: Daloa, country: CI}
    - {name: Daly City, country: US}
    - {name: Damanhur, country: EG}
    - {name: Damascus, country: SY}
    - {name: Damietta, country: EG}
    - {name: Dammam, country: SA}
    - {name: Danbury, country: US}
    - {name: Dandong, country: CN}
    - {name: Danlí, aliases: [Danli], country: HN}
    - {name: Daqing, country: CN}
    - {name: Dar es Salaam, country: TZ}
    - {name: Darbhanga, country: IN}
    - {name: Darlington, country: GB}
    - {name: Darnytsya, country: UA}
    - {name: Dartford, country: GB}
    - {name: Dartmouth, country: CA}
    - {name: Dasmariñas, aliases: [Dasmarinas], country: PH}
    - {name: Datong, country: CN}
    - {name: Davangere, country: IN}
    - {name: Davao, country: PH}
    - {name: Daxing'anling, country: CN}
    - {name: Daye, country: CN}
    - {name: Dayrah, country: AE}
    - {name: Dayton, country: US}
    - {name: Daytona Beach, country: US}
    - {name: Dazhou, country: CN}
    - {name: Daşoguz, aliases: [Dasoguz], country: TM}
    - {name: Dearborn, country: US}
    - {name: Debrecen, country: HU}
    - {name: Decatur, country: US}
    - {name: Deer Valley, country: US}
    - {name: Deerfield Beach, country: US}
    - {name: Dehiwala-Mount Lavinia, country: LK}
    - {name: Dehradun, country: IN}
    - {name: Deir ez-Zor, country: SY}
    - {name: Delhi, country: IN}
    - {name: Delmas, country: HT}
    - {name: Delray Beach, country: US}
    - {name: Deltona, country: US}
    - {name: Dengzhou, country: CN}
    - {name: Denizli, country: TR}
    - {name: Denpasar, country: ID}
    - {name: Denton, country: US}
    - {name: Deoghar, country: IN}
    - {name: Depok, country: ID}
    - {name: Dera Ghazi Khan, country: PK}
    - {name: Dera Ismail Khan, country: PK}
    - {name: Derry, country: GB}
    - {name: Des Moines, country: US}
    - {name: Desna, country: UA}
    - {name: Dessie, country: ET}
    - {name: Detroit, country: US}
    - {name: Dewas, country: IN}
    - {name: Dewsbury, country: GB}
    - {name: Deyang, country: CN}
    - {name: Dezful, country: IR}
    - {name: Dezhou, country: CN}
    - {name: Dhaka, country: BD}
    - {name: Dhanbad, country: IN}
    - {name: Dhangaḍhi̇̄, aliases: [Dhangadhi], country: NP}
    - {name: Dhirkot, country: PK}
    - {name: Dhule, country: IN}
    - {name: Dhārāvi, aliases: [Dharavi], country: IN}
    - {name: Diadema, country: BR}
    - {name: Diepsloot, country: ZA}
    - {name: Diez de Octubre, country: CU}
    - {name: Digri, country: PK}
    - {name: Dihok, country: IQ}
    - {name: Dili, country: TL}
    - {name: Dinajpur, country: BD}
    - {name: Dindigul, country: IN}
    - {name: Dingxi, country: CN}
    - {name: Dire Dawa, country: ET}
    - {name: Divinópolis, aliases: [Divinopolis], country: BR}
    - {name: Diyarbakır, country: TR}
    - {name: Djelfa, country: DZ}
    - {name: Dnipro, country: UA}
    - {name: Dniprovskyi, country: UA}
    - {name: Dodoma, country: TZ}
    - {name: Doha, country: QA}
    - {name: Dollard-Des Ormeaux, country: CA}
    - {name: Dombivali, country: IN}
    - {name: Doncaster, country: GB}
    - {name: Donetsk, country: UA}
    - {name: Dongguan, country: CN}
    - {name: Donghai, country: CN}
    - {name: Dongtai, country: CN}
    - {name: Dongying, country: CN}
    - {name: Dorchester, country: US}
    - {name: Dortmund, country: DE}
    - {name: Dosquebradas, country: CO}
    - {name: Dothan, country: US}
    - {name: Douala, country: CM}
    - {name: Dover, country: GB}
    - {name: Downtown Vancouver, country: CA}
    - {name: Dresden, country: DE}
    - {name: Drogheda, country: IE}
    - {name: Drummondville, country: CA}
    - {name: Dubai, country: AE}
    - {name: Dubbo, country: AU}
    - {name: Dublin, country: IE}
    - {name: Duekoue, aliases: [Duekoué], country: CI}
    - {name: Duisburg, country: DE}
    - {name: Duluth, country: US}
    - {name: Dumai, country: ID}
    - {name: Dumfries, country: GB}
    - {name: Dundalk, country: US}
    - {name: Dunedin, country: NZ}
    - {name: Dunfermline, country: GB}
    - {name: Dunstable, country: GB}
    - {name: Duque de Caxias, country: BR}
    - {name: Durban, country: ZA}
    - {name: Durg, country: IN}
    - {name: Durgapur, country: IN}
    - {name: Durrës, aliases: [Durres], country: AL}
    - {name: Dushanbe, country: TJ}
    - {name: Duyun, country: CN}
    - {name: Dzerzhinsk, country: RU}
    - {name: Düsseldorf, aliases: [Dusseldorf], country: DE}
    - {name: Düzce, aliases: [Duzce], country: TR}
    - {name: Dĩ An, aliases: [Di An], country: VN}
    - {name: E'zhou, country: CN}
    - {name: Eagan, country: US}
    - {name: East Chattanooga, country: US}
    - {name: East Flatbush, country: US}
    - {name: East Hampton, country: US}
    - {name: East Harlem, country: US}
    - {name: East Hastings, country: CA}
    - {name: East Independence, country: US}
    - {name: East Jerusalem, country: PS}
    - {name: East Kilbride, country: GB}
    - {name: East London, country: ZA}
    - {name: East Los Angeles, country: US}
    - {name: East New York, country: US}
    - {name: East Norwalk, country: US}
    - {name: East Orange, country: US}
    - {name: East Village, country: US}
    - {name: Eastbourne, country: GB}
    - {name: Eastleigh, country: GB}
    - {name: Eau Claire, country: US}
    - {name: Ebute Ikorodu, country: NG}
    - {name: Ecatepec de Morelos, country: MX}
    - {name: Eden Prairie, country: US}
    - {name: Edinburg, country: US}
    - {name: Edinburgh, country: GB}
    - {name: Edmonton, country: CA}
    - {name: Edogawe, country: JP}
    - {name: Efon-Alaaye, country: NG}
    - {name: Eimsbüttel, aliases: [Eimsbuttel], country: DE}
    - {name: Eindhoven, country: NL}
    - {name: Eixample, country: ES}
    - {name: El Aaiún, aliases: [Laayoune], country: EH}
    - {name: El Cajon, country: US}
    - {name: El Daein, country: SD}
    - {name: El Dibir, country: SO}
    - {name: El Fasher, country: SD}
    - {name: El Jadida, country: MA}
    - {name: El Monte, country: US}
    - {name: El Obeid, country: SD}
    - {name: El Paso, country: US}
    - {name: El Tigre, country: VE}
    - {name: Elazığ, aliases: [Elazıg], country: TR}
    - {name: Elche, country: ES}
    - {name: Eldoret, country: KE}
    - {name: Elgin, country: US}
    - {name: Elk Grove, country: US}
    - {name: Ellesmere Port Town, country: GB}
    - {name: Ellicott City, country: US}
    - {name: Elmhurst, country: US}
    - {name: Eloy Alfaro, country: EC}
    - {name: Eltham, country: GB}
    - {name: Eluru, country: IN}
    - {name: Emalahleni, country: ZA}
    - {name: Embu das Artes, country: BR}
    - {name: Enchanted Hills, country: US}
    - {name: Encinitas, country: US}
    - {name: Enfield Town, country: GB}
    - {name: Engels, country: RU}
    - {name: Ensenada, country: MX}
    - {name: Enshi, country: CN}
    - {name: Enugu, country: NG}
    - {name: Epworth, country: ZW}
    - {name: Erbil, country: IQ}
    - {name: Erfurt, country: DE}
    - {name: Erie, country: US}
    - {name: Erzurum, country: TR}
    - {name: Escondido, country: US}
    - {name: Esenler, country: TR}
    - {name: Esenyurt, country: TR}
    - {name: Esher, country: GB}
    - {name: Eskişehir, aliases: [Eskisehir], country: TR}
    - {name: Eslamshahr, country: IR}
    - {name: Esmeraldas, country: EC}
    - {name: Esna, country: EG}
    - {name: Espoo, country: FI}
    - {name: Essen, country: DE}
    - {name: Etobicoke, country: CA}
    - {name: Etāwah, aliases: [Etawah], country: IN}
    - {name: Evanston, country: US}
    - {name: Evansville, country: US}
    - {name: Evaton, country: ZA}
    - {name: Exeter, country: GB}
    - {name: Ezhou, country: CN}
    - {name: Fairfield, country: US}
    - {name: Faisalabad, country: PK}
    - {name: Fall River, country: US}
    - {name: Fangchenggang, country: CN}
    - {name: Fanling, country: HK}
    - {name: Fareham, country: GB}
    - {name: Fargo, country: US}
    - {name: Faridabad, country: IN}
    - {name: Farmington Hills, country: US}
    - {name: Farnborough, country: GB}
    - {name: Farrukhābād, aliases: [Farrukhabad], country: IN}
    - {name: Favoriten, country: AT}
    - {name: Fayetteville, country: US}
    - {name: Federal Way, country: US}
    - {name: Feira de Santana, country: BR}
    - {name: Feltham, country: GB}
    - {name: Fendou, country: CN}
    - {name: Fenghuang, country: CN}
    - {name: Fengshan, country: TW}
    - {name: Fengxiang, country: CN}
    - {name: Fergana, country: UZ}
    - {name: Fes, country: MA}
    - {name: Fianarantsoa, country: MG}
    - {name: Financial District, country: US}
    - {name: Finchley, country: GB}
    - {name: Flatbush, country: US}
    - {name: Flatlands, country: US}
    - {name: Fleetwood, country: CA}
    - {name: Florence-Graham, country: US}
    - {name: Florianópolis, aliases: [Florianopolis], country: BR}
    - {name: Floridablanca, country: CO}
    - {name: Flower Mound, country: US}
    - {name: Flying Fish Cove, country: CX}
    - {name: Folkestone, country: GB}
    - {name: Folsom, country: US}
    - {name: Fontana, country: US}
    - {name: Fordham, country: US}
    - {name: Forest Hills, country: US}
    - {name: Formosa, country: AR}
    - {name: Fort Collins, country: US}
    - {name: Fort Garry South, country: CA}
    - {name: Fort Lauderdale, country: US}
    - {name: Fort Lee, country: US}
    - {name: Fort McMurray, country: CA}
    - {name: Fort Myers, country: US}
    - {name: Fort Smith, country: US}
    - {name: Fort Wayne, country: US}
    - {name: Fort Worth, country: US}
    - {name: Fort-de-France, country: MQ}
    - {name: Fortaleza, country: BR}
    - {name: Foshan, country: CN}
    - {name: Foz do Iguaçu, aliases: [Foz do Iguacu], country: BR}
    - {name: Framingham, country: US}
    - {name: Framingham Center, country: US}
    - {name: Franca, country: BR}
    - {name: Frankfurt am Main, country: DE}
    - {name: Fredericton, country: CA}
    - {name: Freetown, country: SL}
    - {name: Freiburg, country: DE}
    - {name: Fremont, country: US}
    - {name: Fresno, country: US}
    - {name: Frisco, country: US}
    - {name: Fuchū, aliases: [Fuchu], country: JP}
    - {name: Fuding, country: CN}
    - {name: Fuencarral, country: ES}
    - {name: Fuencarral-El Pardo, country: ES}
    - {name: Fuenlabrada, country: ES}
    - {name: Fuji, country: JP}
    - {name: Fujisawa, country: JP}
    - {name: Fukui-shi, country: JP}
    - {name: Fukuoka, country: JP}
    - {name: Fukushima, country: JP}
    - {name: Fukuyama, country: JP}
    - {name: Fulham, country: GB}
    - {name: Fuling, country: CN}
    - {name: Fullerton, country: US}
    - {name: Funafuti, country: TV}
    - {name: Fushun, country: CN}
    - {name: Fuxin, country: CN}
    - {name: Fuyang, country: CN}
    - {name: Fuzhou, country: CN}
    - {name: Fylde, country: GB}
    - {name: Fīrozābād, aliases: [Firozabad], country: IN}
    - {name: Gaborone, country: BW}
    - {name: Gagnoa, country: CI}
    - {name: Gainesville, country: US}
    - {name: Gaithersburg, country: US}
    - {name: Gajuwaka, country: IN}
    - {name: Galaţi, aliases: [Galati], country: RO}
    - {name: Galway, country: IE}
    - {name: Gandajika, country: CD}
    - {name: Gandhinagar, country: IN}
    - {name: Gangneung, country: KR}
    - {name: Ganzhou, country: CN}
    - {name: Gaomi, country: CN}
    - {name: Gaoping, country: CN}
    - {name: Gaozhou, country: CN}
    - {name: Garden Grove, country: US}
    - {name: Gardena, country: US}
    - {name: Garhi Khairo, country: PK}
    - {name: Gastonia, country: US}
    - {name: Gateshead, country: GB}
    - {name: Gatineau, country: CA}
    - {name: Gaya, country: IN}
    - {name: Gaza, country: PS}
    - {name: Gaziantep, country: TR}
    - {name: Gazipur, country: BD}
    - {name: Gboko, country: NG}
    - {name: Gdańsk, aliases: [Gdansk], country: PL}
    - {name: Gdynia, country: PL}
    - {name: Gebze, country: TR}
    - {name: Geelong, country: AU}
    - {name: Geita, country: TZ}
    - {name: Gelsenkirchen, country: DE}
    - {name: Gemena, country: CD}
    - {name: General Santos City, aliases: [General Santos], country: PH}
    - {name: Geoje, country: KR}
    - {name: George Town, country: KY}
    - {name: Georgetown, country: GY}
    - {name: Germantown, country: US}
    - {name: Germiston, country: ZA}
    - {name: Ghazni, country: AF}
    - {name: Ghulja, country: CN}
    - {name: Ghāziābād, aliases: [Ghaziabad], country: IN}
    - {name: Gia Lâm, aliases: [Gia Lam], country: VN}
    - {name: Gifu, country: JP}
    - {name: Gijón, aliases: [Gijon], country: ES}
    - {name: Gilgit, country: PK}
    - {name: Gillingham, country: GB}
    - {name: Gimpo-si, country: KR}
    - {name: Gitega, country: BI}
    - {name: Giza, country: EG}
    - {name: Gladstone, country: AU}
    - {name: Glasgow, country: GB}
    - {name: Glen Burnie, country: US}
    - {name: Glen Waverley, country: AU}
    - {name: Glendale, country: US}
    - {name: Glenview, country: US}
    - {name: Gliwice, country: PL}
    - {name: Gloucester, country: CA}
    - {name: Goa, country: PH}
    - {name: Godomè, aliases: [Godome], country: BJ}
    - {name: Goiânia, aliases: [Goiania], country: BR}
    - {name: Gojra, country: PK}
    - {name: Gold Coast, country: AU}
    - {name: Golestān, aliases: [Golestan], country: IR}
    - {name: Golfe, country: AO}
    - {name: Goma, country: CD}
    - {name: Gombe, country: NG}
    - {name: Gonder, country: ET}
    - {name: Gongheyong, country: CN}
    - {name: Goodyear, country: US}
    - {name: Gorakhpur, country: IN}
    - {name: Gorgān, aliases: [Gorgan], country: IR}
    - {name: Gorontalo, country: ID}
    - {name: Gosport, country: GB}
    - {name: Governador Valadares, country: BR}
    - {name: Goyang-si, country: KR}
    - {name: Gqeberha, country: ZA}
    - {name: Grajaú, aliases: [Grajau], country: BR}
    - {name: Granada, country: ES}
    - {name: Granby, country: CA}
    - {name: Grand Junction, country: US}
    - {name: Grand Prairie, country: US}
    - {name: Grand Rapids, country: US}
    - {name: Grande Prairie, country: CA}
    - {name: Grantham, country: GB}
    - {name: Gravataí, aliases: [Gravatai], country: BR}
    - {name: Gravesend, country: US}
    - {name: Graz, country: AT}
    - {name: Great Sankey, country: GB}
    - {name: Great Yarmouth, country: GB}
    - {name: Greater Noida, country: IN}
    - {name: Greater Sudbury, country: CA}
    - {name: Greeley, country: US}
    - {name: Green Bay, country: US}
    - {name: Greenburgh, country: US}
    - {name: Greenock, country: GB}
    - {name: Greensboro, country: US}
    - {name: Greenville, country: US}
    - {name: Gresham, country: US}
    - {name: Grimsby, country: GB}
    - {name: Groningen, country: NL}
    - {name: Grozny, country: RU}
    - {name: Grytviken, country: GS}
    - {name: Guacara, country: VE}
    - {name: Guadalajara, country: MX}
    - {name: Guadalupe, country: MX}
    - {name: Guang'an, country: CN}
    - {name: Guangyuan, country: CN}
    - {name: Guangzhou, country: CN}
    - {name: Guankou, country: CN}
    - {name: Guantanamo, aliases: [Guantánamo], country: CU}
    - {name: Guarenas, country: VE}
    - {name: Guarujá, aliases: [Guaruja], country: BR}
    - {name: Guarulhos, country: BR}
    - {name: Guatire, country: VE}
    - {name: Guayaquil, country: EC}
    - {name: Gucun, country: CN}
    - {name: Guelph, country: CA}
    - {name: Guigang, country: CN}
    - {name: Guildford, country: GB}
    - {name: Guilin, country: CN}
    - {name: Guiyang, country: CN}
    - {name: Gujangbagh, country: CN}
    - {name: Gujranwala, country: PK}
    - {name: Gujrat, country: PK}
    - {name: Gulfport, country: US}
    - {name: Guli, country: CN}
    - {name: Gumi, country: KR}
    - {name: Gunan, country: CN}
    - {name: Gundupālaiyam, aliases: [Gundupalaiyam], country: IN}
    - {name: Gunpo, country: KR}
    - {name: Gunsan, country: KR}
    - {name: Guntur, country: IN}
    - {name: Guri-si, country: KR}
    - {name: Gurugram, country: IN}
    - {name: Gusau, country: NG}
    - {name: Gustavia, country: BL}
    - {name: Gustavo Adolfo Madero, country: MX}
    - {name: Guwahati, country: IN}
    - {name: Guyuan, country: CN}
    - {name: Guédiawaye, aliases: [Guediawaye], country: SN}
    - {name: Gwalior, country: IN}
    - {name: Gwangju, country: KR}
    - {name: Gwangmyeong, country: KR}
    - {name: Gyeongju, country: KR}
    - {name: Gyeongsan-si, country: KR}
    - {name: Gyānpur, aliases: [Gyanpur], country: IN}
    - {name: Gómez Palacio, aliases: [Gomez Palacio], country: MX}
    - {name: Gāndhīdhām, aliases: [Gandhidham], country: IN}
    - {name: Ha'il, country: SA}
    - {name: Hachinohe, country: JP}
    - {name: Hachiōji, aliases: [Hachioji], country: JP}
    - {name: Haeju, country: KP}
    - {name: Hafar Al-Batin, country: SA}
    - {name: Hafizabad, country: PK}
    - {name: Hagåtña, aliases: [Hagatna], country: GU}
    - {name: Hai Bà Trưng, aliases: [Hai Ba Trung], country: VN}
    - {name: Haicheng, country: CN}
    - {name: Haifa, country: IL}
    - {name: Haikou, country: CN}
    - {name: Hailar, country: CN}
    - {name: Haiphong, country: VN}
    - {name: Hakodate, country: JP}
    - {name: Halesowen, country: GB}
    - {name: Halifax, country: CA}
    - {name: Halton Hills, country: CA}
    - {name: Hamadān, aliases: [Hamadan], country: IR}
    - {name: Hamamatsu, country: JP}
    - {name: Hamburg, country: DE}
    - {name: Hamburg-Mitte, country: DE}
    - {name: Hamburg-Nord, country: DE}
    - {name: Hamhŭng, aliases: [Hamhung], country: KP}
    - {name: Hammond, country: US}
    - {name: Hampton, country: US}
    - {name: Hanam, country: KR}
    - {name: Handan, country: CN}
    - {name: Hanfeng, country: CN}
    - {name: Hangu, country: CN}
    - {name: Hangzhou, country: CN}
    - {name: Hannover, country: DE}
    - {name: Hanoi, country: VN}
    - {name: Hanzhong, country: CN}
    - {name: Harare, country: ZW}
    - {name: Harbin, country: CN}
    - {name: Hargeysa, country: SO}
    - {name: Harlem, country: US}
    - {name: Harlingen, country: US}
    - {name: Harrogate, country: GB}
    - {name: Hartford, country: US}
    - {name: Hartlepool, country: GB}
    - {name: Hat Yai, country: TH}
    - {name: Hatfield, country: GB}
    - {name: Havana, country: CU}
    - {name: Havant, country: GB}
    - {name: Haverhill, country: US}
    - {name: Hawthorne, country: US}
    - {name: Hebi, country: CN}
    - {name: Hechi, country: CN}
    - {name: Hechuan, country: CN}
    - {name: Hefei, country: CN}
    - {name: Hegang, country: CN}
    - {name: Heihe, country: CN}
    - {name: Helsinki, country: FI}
    - {name: Hemel Hempstead, country: GB}
    - {name: Hemet, country: US}
    - {name: Hengshui, country: CN}
    - {name: Hengyang, country: CN}
    - {name: Hepu, country: CN}
    - {name: Hereford, country: GB}
    - {name: Hermosillo, country: MX}
    - {name: Heroica Matamoros, country: MX}
    - {name: Hervey Bay, country: AU}
    - {name: Herāt, aliases: [Herat], country: AF}
    - {name: Heshan, country: CN}
    - {name: Hesperia, country: US}
    - {name: Hetauda, country: NP}
    - {name: Heyuan, country: CN}
    - {name: Heze, country: CN}
    - {name: Hezhou, country: CN}
    - {name: Hialeah, country: US}
    - {name: Higashihiroshima, country: JP}
    - {name: Higashiosaka, country: JP}
    - {name: High Peak, country: GB}
    - {name: High Point, country: US}
    - {name: High Wycombe, country: GB}
    - {name: Highlands Ranch, country: US}
    - {name: Hillsboro, country: US}
    - {name: Himeji, country: JP}
    - {name: Hinckley, country: GB}
    - {name: Hino, country: JP}
    - {name: Hirakata, country: JP}
    - {name: Hiratsuka, country: JP}
    - {name: Hiroshima, country: JP}
    - {name: Hisar, country: IN}
    - {name: Hlaingthaya, country: MM}
    - {name: Hohhot, country: CN}
    - {name: Hoji ya Henda, country: AO}
    - {name: Holguín, aliases: [Holguin], country: CU}
    - {name: Homs, country: SY}
    - {name: Homyel', country: BY}
    - {name: Honchō, country: JP}
    - {name: Hong Kong Island, country: HK}
    - {name: Hongkou, country: CN}
    - {name: Honiara, country: SB}
    - {name: Honolulu, country: US}
    - {name: Horlivka, country: UA}
    - {name: Horsham, country: GB}
    - {name: Hortolândia, aliases: [Hortolandia], country: BR}
    - {name: Hosapete, country: IN}
    - {name: Hosūr, aliases: [Hosur], country: IN}
    - {name: Hougang New Town, country: SG}
    - {name: Hounslow, country: GB}
    - {name: Howrah, country: IN}
    - {name: Hrodna, country: BY}
    - {name: Hsinchu, country: TW}
    - {name: Huai'an, country: CN}
    - {name: Huaibei, country: CN}
    - {name: Huaihua, country: CN}
    - {name: Huainan, country: CN}
    - {name: Huambo, country: AO}
    - {name: Huancayo, country: PE}
    - {name: Huanggang, country: CN}
    - {name: Huangpu, country: CN}
    - {name: Huangshan, country: CN}
    - {name: Huangshi, country: CN}
    - {name: Huanuco, aliases: [Huánuco], country: PE}
    - {name: Huayin, country: CN}
    - {name: Hubballi, country: IN}
    - {name: Huddersfield, country: GB}
    - {name: Hueytown, country: US}
    - {name: Huizhou, country: CN}
    - {name: Hulan Ergi, country: CN}
    - {name: Huludao, country: CN}
    - {name: Hulunbuir, country: CN}
    - {name: Humen, country: CN}
    - {name: Huntington Beach, country: US}
    - {name: Huntsville, country: US}
    - {name: Huocheng, country: CN}
    - {name: Hurghada, country: EG}
    - {name: Huyton, country: GB}
    - {name: Huzhou, country: CN}
    - {name: Huế, aliases: [Hue], country: VN}
    - {name: Hwaseong-si, country: KR}
    - {name: Hyde Park, country: US}
    - {name: Hyderabad, country: IN}
    - {name: Hyesan, country: KP}
    - {name: Hà Tĩnh, aliases: [Ha Tinh], country: VN}
    - {name: Hāpur, aliases: [Hapur], country: IN}
    - {name: Hāthazāri, aliases: [Hathazari], country: BD}
    - {name: Hŭngnam, aliases: [Hungnam], country: KP}
    - {name: H̱olon, country: IL}
    - {name: Hạ Long, aliases: [Ha Long], country: VN}
    - {name: Hải Dương, aliases: [Hai Duong], country: VN}
    - {name: Iaşi, aliases: [Iasi], country: RO}
    - {name: Ibadan, country: NG}
    - {name: Ibagué, aliases: [Ibague], country: CO}
    - {name: Ibaraki, country: JP}
    - {name: Ibb, country: YE}
    - {name: Ica, country: PE}
    - {name: Ichalkaranji, country: IN}
    - {name: Icheon-si, country: KR}
    - {name: Ichihara, country: JP}
    - {name: Ichikawa, country: JP}
    - {name: Ichinomiya, country: JP}
    - {name: Ifakara, country: TZ}
    - {name: Ijebu Ode, country: NG}
    - {name: Ikare, country: NG}
    - {name: Ikeja, country: NG}
    - {name: Ikire, country: NG}
    - {name: Ikot Ekpene, country: NG}
    - {name: Iksan, country: KR}
    - {name: Ile-Ife, country: NG}
    - {name: Ilesa, country: NG}
    - {name: Ilford, country: GB}
    - {name: Iligan, country: PH}
    - {name: Iligan City, country: PH}
    - {name: Ilkeston, country: GB}
    - {name: Iloilo, country: PH}
    - {name: Ilorin, country: NG}
    - {name: Imperatriz, country: BR}
    - {name: Imphal, country: IN}
    - {name: Incheon, country: KR}
    - {name: Indaiatuba, country: BR}
    - {name: Indianapolis, country: US}
    - {name: Indio, country: US}
    - {name: Indore, country: IN}
    - {name: Inglewood, country: US}
    - {name: Innisfil, country: CA}
    - {name: Insein, country: MM}
    - {name: Invercargill, country: NZ}
    - {name: Inverness, country: GB}
    - {name: Iowa City, country: US}
    - {name: Ipatinga, country: BR}
    - {name: Ipoh, country: MY}
    - {name: Ipswich, country: GB}
    - {name: Iquique, country: CL}
    - {name: Iquitos, country: PE}
    - {name: Irapuato, country: MX}
    - {name: Irbid, country: JO}
    - {name: Iringa, country: TZ}
    - {name: Irkutsk, country: RU}
    - {name: Irvington, country: US}
    - {name: Ise-Ekiti, country: NG}
    - {name: Isesaki, country: JP}
    - {name: Iseyin, country: NG}
    - {name: Isfahan, country: IR}
    - {name: Isfara, country: TJ}
    - {name: Isiolo, country: KE}
    - {name: Isiro, country: CD}
    - {name: Iskandar Puteri, country: MY}
    - {name: Islamabad, country: PK}
    - {name: Islington, country: GB}
    - {name: Islington-City Centre West, country: CA}
    - {name: Ismailia, country: EG}
    - {name: Istanbul, country: TR}
    - {name: Istaravshan, country: TJ}
    - {name: Itabashi, country: JP}
    - {name: Itaboraí, aliases: [Itaborai], country: BR}
    - {name: Itabuna, country: BR}
    - {name: Itagüí, aliases: [Itagui], country: CO}
    - {name: Itaim Paulista, country: BR}
    - {name: Itami, country: JP}
    - {name: Itapevi, country: BR}
    - {name: Itaquaquecetuba, country: BR}
    - {name: Itaquera, country: BR}
    - {name: Ivano-Frankivsk, country: UA}
    - {name: Ivanovo, country: RU}
    - {name: Iwaki, country: JP}
    - {name: Iwo, country: NG}
    - {name: Ixtapaluca, country: MX}
    - {name: Izhevsk, country: RU}
    - {name: Izmir, aliases: [İzmir], country: TR}
    - {name: Iztacalco, country: MX}
    - {name: Iztapalapa, country: MX}
    - {name: Jabalpur, country: IN}
    - {name: Jabaquara, country: BR}
    - {name: Jaboatão dos Guararapes, aliases: [Jaboatao dos Guararapes], country: BR}
    - {name: Jacareí, aliases: [Jacarei], country: BR}
    - {name: Jackson Heights, country: US}
    - {name: Jacksonville, country: US}
    - {name: Jacobabad, country: PK}
    - {name: Jaipur, country: IN}
    - {name: Jakarta, country: ID}
    - {name: Jalalabad, aliases: [Jalālābād], country: AF}
    - {name: Jalalpur Pirwala, country: PK}
    - {name: Jalandhar, country: IN}
    - {name: Jalgaon, country: IN}
    - {name: Jambi City, country: ID}
    - {name: Jamestown, country: SH}
    - {name: Jammu, country: IN}
    - {name: Jamnagar, country: IN}
    - {name: Jamshedpur, country: IN}
    - {name: Janakpur, country: NP}
    - {name: Janesville, country: US}
    - {name: Jaraguá, aliases: [Jaragua], country: BR}
    - {name: Jardim Angela, country: BR}
    - {name: Jardim Sao Luis, country: BR}
    - {name: Jayapura, country: ID}
    - {name: Jebel Ali, country: AE}
    - {name: Jeddah, country: SA}
    - {name: Jeju City, country: KR}
    - {name: Jember, country: ID}
    - {name: Jeonju, country: KR}
    - {name: Jepara, country: ID}
    - {name: Jerez de la Frontera, country: ES}
    - {name: Jersey City, country: US}
    - {name: Jerusalem, country: IL}
    - {name: Jessore, country: BD}
    - {name: Jhang Sadr, country: PK}
    - {name: Jhelum, country: PK}
    - {name: Jhānsi, aliases: [Jhansi], country: IN}
    - {name: Ji'an, country: CN}
    - {name: Jiading, country: CN}
    - {name: Jiamusi, country: CN}
    - {name: Jiangmen, country: CN}
    - {name: Jiangxi, country: CN}
    - {name: Jiangyin, country: CN}
    - {name: Jianshui, country: CN}
    - {name: Jiaojiang, country: CN}
    - {name: Jiaozhou, country: CN}
    - {name: Jiaozuo, country: CN}
    - {name: Jiaxing, country: CN}
    - {name: Jiayuguan, country: CN}
    - {name: Jieyang, country: CN}
    - {name: Jijiang, country: CN}
    - {name: Jijiga, country: ET}
    - {name: Jilin, country: CN}
    - {name: Jimeta, country: NG}
    - {name: Jimma, country: ET}
    - {name: Jinan, country: CN}
    - {name: Jinchang, country: CN}
    - {name: Jincheng, country: CN}
    - {name: Jing'an, country: CN}
    - {name: Jingdezhen, country: CN}
    - {name: Jinghong, country: CN}
    - {name: Jingmen, country: CN}
    - {name: Jingzhou, country: CN}
    - {name: Jinhua, country: CN}
    - {name: Jining, country: CN}
    - {name: Jinjiang, country: CN}
    - {name: Jinshan, country: CN}
    - {name: Jinshanlu, country: CN}
    - {name: Jinzhong, country: CN}
    - {name: Jinzhou, country: CN}
    - {name: Jiujiang, country: CN}
    - {name: Jiuquan, country: CN}
    - {name: Jiutepec, country: MX}
    - {name: Jixi, country: CN}
    - {name: Jiyuan, country: CN}
    - {name: Jizhou, country: CN}
    - {name: Jodhpur, country: IN}
    - {name: Johannesburg, country: ZA}
    - {name: Johns Creek, country: US}
    - {name: Johnson City, country: US}
    - {name: Johor Bahru, country: MY}
    - {name: Joinville, country: BR}
    - {name: Joliet, country: US}
    - {name: Jonesboro, country: US}
    - {name: Jonquière, aliases: [Jonquiere], country: CA}
    - {name: Jos, country: NG}
    - {name: José C. Paz, aliases: [Jose C. Paz], country: AR}
    - {name: João Pessoa, aliases: [Joao Pessoa], country: BR}
    - {name: Juazeiro, country: BR}
    - {name: Juazeiro do Norte, country: BR}
    - {name: Juba, country: SS}
    - {name: Juiz de Fora, country: BR}
    - {name: Juliaca, country: PE}
    - {name: Jundiaí, aliases: [Jundiai], country: BR}
    - {name: Jupiter, country: US}
    - {name: Jurong Town, country: SG}
    - {name: Jurong West, country: SG}
    - {name: Jājmau, aliases: [Jajmau], country: IN}
    - {name: Jālna, aliases: [Jalna], country: IN}
    - {name: Jūnāgadh, aliases: [Junagadh], country: IN}
    - {name: Kabanjahe, country: ID}
    - {name: Kabankalan, country: PH}
    - {name: Kabinda, country: CD}
    - {name: Kabul, country: AF}
    - {name: Kabwe, country: ZM}
    - {name: Kadapa, country: IN}
    - {name: Kaduna, country: NG}
    - {name: Kaech'ŏn, aliases: [Kaech'on], country: KP}
    - {name: Kaesŏng, aliases: [Kaesong], country: KP}
    - {name: Kafr ash Shaykh, country: EG}
    - {name: Kafrul, country: BD}
    - {name: Kagoshima, country: JP}
    - {name: Kahama, country: TZ}
    - {name: Kahramanmaraş, aliases: [Kahramanmaras], country: TR}
    - {name: Kaifeng, country: CN}
    - {name: Kaili, country: CN}
    - {name: Kaiyuan, country: CN}
    - {name: Kajang, country: MY}
    - {name: Kakamega, country: KE}
    - {name: Kakogawachō-honmachi, aliases: [Kakogawacho-honmachi], country: JP}
    - {name: Kalaburagi, country: IN}
    - {name: Kalamazoo, country: US}
    - {name: Kalemyo, country: MM}
    - {name: Kalgoorlie, country: AU}
    - {name: Kaliningrad, country: RU}
    - {name: Kalininskiy, country: RU}
    - {name: Kallakurichi, country: IN}
    - {name: Kaluga, country: RU}
    - {name: Kalyān, aliases: [Kalyan], country: IN}
    - {name: Kamina, country: CD}
    - {name: Kamirenjaku, country: JP}
    - {name: Kamloops, country: CA}
    - {name: Kamoke, country: PK}
    - {name: Kampala, country: UG}
    - {name: Kampong Baharu Cheras Batu Sebelas, country: MY}
    - {name: Kampung Baru Subang, country: MY}
    - {name: Kampung Kangkar Teberau, country: MY}
    - {name: Kampung Larkin Lama, country: MY}
    - {name: Kamyanske, country: UA}
    - {name: Kananga, country: CD}
    - {name: Kanata, country: CA}
    - {name: Kanayannur, country: IN}
    - {name: Kanazawa, country: JP}
    - {name: Kanchipuram, country: IN}
    - {name: Kandahar, aliases: [Kandahār], country: AF}
    - {name: Kanggye, country: KP}
    - {name: Kankan, country: GN}
    - {name: Kano, country: NG}
    - {name: Kanpur, country: IN}
    - {name: Kansas City, country: US}
    - {name: Kaohsiung, country: TW}
    - {name: Kaolack, country: SN}
    - {name: Kapar, country: MY}
    - {name: Karabağlar, aliases: [Karabaglar], country: TR}
    - {name: Karachi, country: PK}
    - {name: Karagandy, country: KZ}
    - {name: Karaj, country: IR}
    - {name: Karamay, country: CN}
    - {name: Karawang, country: ID}
    - {name: Karbala, country: IQ}
    - {name: Kariega, country: ZA}
    - {name: Karlsruhe, country: DE}
    - {name: Karnaphuli, country: BD}
    - {name: Karnāl, aliases: [Karnal], country: IN}
    - {name: Karol Bagh, aliases: [Karol Bāgh], country: IN}
    - {name: Karur, country: IN}
    - {name: Karuri, country: KE}
    - {name: Karāwalnagar, aliases: [Karawalnagar], country: IN}
    - {name: Karīmnagar, aliases: [Karimnagar], country: IN}
    - {name: Karşıyaka, aliases: [Karsıyaka], country: TR}
    - {name: Kasangati, country: UG}
    - {name: Kashan, country: IR}
    - {name: Kashgar, country: CN}
    - {name: Kashiwa, country: JP}
    - {name: Kassala, country: SD}
    - {name: Kassel, country: DE}
    - {name: Kasugai, country: JP}
    - {name: Kasukabe, country: JP}
    - {name: Kasulu, country: TZ}
    - {name: Kasur, country: PK}
    - {name: Kathmandu, country: NP}
    - {name: Katihar, country: IN}
    - {name: Katowice, country: PL}
    - {name: Katsina, country: NG}
    - {name: Katsushika, country: JP}
    - {name: Kaunas, country: LT}
    - {name: Kawagoe, country: JP}
    - {name: Kawaguchi, country: JP}
    - {name: Kawasaki, country: JP}
    - {name: Kayes, country: ML}
    - {name: Kayseri, country: TR}
    - {name: Kazan, country: RU}
    - {name: Kediri, country: ID}
    - {name: Keelung, country: TW}
    - {name: Keighley, country: GB}
    - {name: Kelar, country: IQ}
    - {name: Kelowna, country: CA}
    - {name: Kemerovo, country: RU}
    - {name: Kendari, country: ID}
    - {name: Kenema, country: SL}
    - {name: Kenitra, country: MA}
    - {name: Kennewick, country: US}
    - {name: Kenosha, country: US}
    - {name: Kensington-Cedar Cottage, country: CA}
    - {name: Kerman, country: IR}
    - {name: Kermanshah, country: IR}
    - {name: Kettering, country: GB}
    - {name: Khabarovsk, country: RU}
    - {name: Khairpur Mir's, country: PK}
    - {name: Khamis Mushait, country: SA}
    - {name: Khammam, country: IN}
    - {name: Khandwa, country: IN}
    - {name: Kharagpur, country: IN}
    - {name: Khartoum, country: SD}
    - {name: Khartoum North, country: SD}
    - {name: Khimki, country: RU}
    - {name: Khirdalan, country: AZ}
    - {name: Khmelnytskyi, country: UA}
    - {name: Khomeynī Shahr, aliases: [Khomeyni Shahr], country: IR}
    - {name: Khorramabad, country: IR}
    - {name: Khorramshahr, country: IR}
    - {name: Khouribga, country: MA}
    - {name: Khujand, country: TJ}
    - {name: Khulna, country: BD}
    - {name: Khuzdar, country: PK}
    - {name: Khūy, aliases: [Khuy], country: IR}
    - {name: Kibaha, country: TZ}
    - {name: Kidderminster, country: GB}
    - {name: Kiel, country: DE}
    - {name: Kielce, country: PL}
    - {name: Kigali, country: RW}
    - {name: Kigoma, country: TZ}
    - {name: Kikolo, country: AO}
    - {name: Kikuyu, country: KE}
    - {name: Kikwit, country: CD}
    - {name: Kilamba, country: AO}
    - {name: Killeen, country: US}
    - {name: Kilmarnock, country: GB}
    - {name: Kima Kieza, country: AO}
    - {name: Kimhae, country: KR}
    - {name: Kindu, country: CD}
    - {name: King's Lynn, country: GB}
    - {name: Kings Bridge, country: US}
    - {name: Kingston, country: JM}
    - {name: Kingston upon Hull, country: GB}
    - {name: Kingstown, country: VC}
    - {name: Kingswood, country: GB}
    - {name: Kinshasa, country: CD}
    - {name: Kirkby, country: GB}
    - {name: Kirkcaldy, country: GB}
    - {name: Kirkland, country: US}
    - {name: Kirkuk, country: IQ}
    - {name: Kirov, country: RU}
    - {name: Kirāri Sulemānnagar, aliases: [Kirari Sulemannagar], country: IN}
    - {name: Kisangani, country: CD}
    - {name: Kishiwada, country: JP}
    - {name: Kismayo, country: SO}
    - {name: Kissimmee, country: US}
    - {name: Kisumu, country: KE}
    - {name: Kita, country: JP}
    - {name: Kitakyushu, country: JP}
    - {name: Kitchener, country: CA}
    - {name: Kitsilano, country: CA}
    - {name: Kitwe, country: ZM}
    - {name: Kizlyar, country: RU}
    - {name: Klang, country: MY}
    - {name: Klerksdorp, country: ZA}
    - {name: Kluang, country: MY}
    - {name: Klungkung, country: ID}
    - {name: Knoxville, country: US}
    - {name: Kochi, country: IN}
    - {name: Kodaira, country: JP}
    - {name: Kohat, country: PK}
    - {name: Kolhāpur, aliases: [Kolhapur], country: IN}
    - {name: Kollam, country: IN}
    - {name: Kolwezi, country: CD}
    - {name: Kom Ombo, country: EG}
    - {name: Komsomolsk-on-Amur, country: RU}
    - {name: Kon Tum, country: VN}
    - {name: Konak, country: TR}
    - {name: Konibodom, country: TJ}
    - {name: Konya, country: TR}
    - {name: Korba, country: IN}
    - {name: Koreatown, country: US}
    - {name: Korhogo, country: CI}
    - {name: Korla, country: CN}
    - {name: Koronadal, country: PH}
    - {name: Koshigaya, country: JP}
    - {name: Kostanay, country: KZ}
    - {name: Kosti, country: SD}
    - {name: Kostroma, country: RU}
    - {name: Koszalin, country: PL}
    - {name: Kota, country: IN}
    - {name: Kota Bharu, country: MY}
    - {name: Kota Damansara, country: MY}
    - {name: Kota Kinabalu, country: MY}
    - {name: Kota Kuala Muda, country: MY}
    - {name: Kotō, aliases: [Koto], country: JP}
    - {name: Koumassi, country: CI}
    - {name: Koutiala, country: ML}
    - {name: Kowloon, country: HK}
    - {name: Kowloon City, country: HK}
    - {name: Kowloon City Centre, country: HK}
    - {name: Kozhikode, country: IN}
    - {name: Košice, aliases: [Kosice], country: SK}
    - {name: Kraków, aliases: [Krakow], country: PL}
    - {name: Krasnodar, country: RU}
    - {name: Krasnogvargeisky, country: RU}
    - {name: Krasnoyarsk, country: RU}
    - {name: Krefeld, country: DE}
    - {name: Kremenchuk, country: UA}
    - {name: Kropyvnytskyi, country: UA}
    - {name: Krugersdorp, country: ZA}
    - {name: Kryvyy Rih, country: UA}
    - {name: Kuala Kubu Baharu, country: MY}
    - {name: Kuala Lumpur, country: MY}
    - {name: Kuala Terengganu, country: MY}
    - {name: Kuantan, country: MY}
    - {name: Kuching, country: MY}
    - {name: Kukatpally, country: IN}
    - {name: Kulti, country: IN}
    - {name: Kumagaya, country: JP}
    - {name: Kumamoto, country: JP}
    - {name: Kumarapalayam, country: IN}
    - {name: Kumasi, country: GH}
    - {name: Kumba, country: CM}
    - {name: Kunduz, country: AF}
    - {name: Kunming, country: CN}
    - {name: Kunri, country: PK}
    - {name: Kunshan, country: CN}
    - {name: Kupang, country: ID}
    - {name: Kurashiki, country: JP}
    - {name: Kure, country: JP}
    - {name: Kurgan, country: RU}
    - {name: Kurnool, country: IN}
    - {name: Kursk, country: RU}
    - {name: Kurume, country: JP}
    - {name: Kushinagar, country: IN}
    - {name: Kwai Chung, country: HK}
    - {name: Kyengera, country: UG}
    - {name: Kyoto, country: JP}
    - {name: Kyzylorda, country: KZ}
    - {name: Köln, aliases: [Koln], country: DE}
    - {name: Küçükçekmece, aliases: [Kucukcekmece], country: TR}
    - {name: Kākināda, aliases: [Kakinada], country: IN}
    - {name: Kāmārhāti, aliases: [Kamarhati], country: IN}
    - {name: Kōriyama, aliases: [Koriyama], country: JP}
    - {name: Kŭlob, aliases: [Kulob], country: TJ}
    - {name: L'Amoreaux, country: CA}
    - {name: L'Hospitalet de Llobregat, country: ES}
    - {name: La Ceiba, country: HN}
    - {name: La Cité-Limoilou, aliases: [La Cite-Limoilou], country: CA}
    - {name: La Habra, country: US}
    - {name: La Haute-Saint-Charles, country: CA}
    - {name: La Jolla, country: US}
    - {name: La Mesa, country: US}
    - {name: La Paz, country: BO}
    - {name: La Pintana, country: CL}
    - {name: La Plata, country: AR}
    - {name: La Romana, country: DO}
    - {name: Lae, country: PG}
    - {name: Lafayette, country: US}
    - {name: Lagos, country: NG}
    - {name: Laguna Niguel, country: US}
    - {name: Lahore, country: PK}
    - {name: Laibin, country: CN}
    - {name: Laiwu, country: CN}
    - {name: Laixi, country: CN}
    - {name: Lake Charles, country: US}
    - {name: Lake Elsinore, country: US}
    - {name: Lake Forest, country: US}
    - {name: Lakeville, country: US}
    - {name: Lakewood, country: US}
    - {name: Lal Bahadur Nagar, country: IN}
    - {name: Lancaster, country: US}
    - {name: Langfang, country: CN}
    - {name: Langford, country: CA}
    - {name: Langley, country: CA}
    - {name: Lansing, country: US}
    - {name: Lanzhou, country: CN}
    - {name: Lanús, aliases: [Lanus], country: AR}
    - {name: Laohekou, country: CN}
    - {name: Lapu-Lapu City, country: PH}
    - {name: Laredo, country: US}
    - {name: Larkana, country: PK}
    - {name: Las Cruces, country: US}
    - {name: Las Palmas de Gran Canaria, country: ES}
    - {name: Las Piñas, aliases: [Las Pinas], country: PH}
    - {name: Las Tunas, country: CU}
    - {name: Las Vegas, country: US}
    - {name: Lashkar Gah, aliases: [Lashkar Gāh], country: AF}
    - {name: Latacunga, country: EC}
    - {name: Latakia, country: SY}
    - {name: Latina, country: ES}
    - {name: Latur, country: IN}
    - {name: Lauderhill, country: US}
    - {name: Launceston, country: AU}
    - {name: Lauro de Freitas, country: BR}
    - {name: Laval, country: CA}
    - {name: Le Plateau-Mont-Royal, country: CA}
    - {name: Le Sud-Ouest, country: CA}
    - {name: Le Vieux-Longueuil, country: CA}
    - {name: League City, country: US}
    - {name: Leatherhead, country: GB}
    - {name: Lee's Summit, country: US}
    - {name: Leeds, country: GB}
    - {name: Leh, country: IN}
    - {name: Lehi, country: US}
    - {name: Lehigh Acres, country: US}
    - {name: Leicester, country: GB}
    - {name: Leigh, country: GB}
    - {name: Leighton Buzzard, country: GB}
    - {name: Leipzig, country: DE}
    - {name: Lekki, country: NG}
    - {name: Les Rivières, aliases: [Les Rivieres], country: CA}
    - {name: Leshan, country: CN}
    - {name: Lethbridge, country: CA}
    - {name: Lewisville, country: US}
    - {name: Lexington, country: US}
    - {name: Lexington-Fayette, country: US}
    - {name: Leytonstone, country: GB}
    - {name: León de los Aldama, aliases: [Leon de los Aldama], country: MX}
    - {name: Lhoka, country: CN}
    - {name: Lhokseumawe, country: ID}
    - {name: Lianshan, country: CN}
    - {name: Lianyungang, country: CN}
    - {name: Liaocheng, country: CN}
    - {name: Liaoyang, country: CN}
    - {name: Libertad, country: PH}
    - {name: Libreville, country: GA}
    - {name: Lichinga, country: MZ}
    - {name: Lijiang, country: CN}
    - {name: Likasi, country: CD}
    - {name: Lille, country: FR}
    - {name: Lilongwe, country: MW}
    - {name: Limeira, country: BR}
    - {name: Lincang, country: CN}
    - {name: Lincoln Park, country: US}
    - {name: Linfen, country: CN}
    - {name: Linqu, country: CN}
    - {name: Linxia Chengguanzhen, country: CN}
    - {name: Linyi, country: CN}
    - {name: Linz, country: AT}
    - {name: Lipa City, country: PH}
    - {name: Lipetsk, country: RU}
    - {name: Lisbon, country: PT}
    - {name: Lisburn, country: GB}
    - {name: Lishui, country: CN}
    - {name: Little Rock, country: US}
    - {name: Littlehampton, country: GB}
    - {name: Liupanshui, country: CN}
    - {name: Liuzhou, country: CN}
    - {name: Liverpool, country: GB}
    - {name: Livingston, country: GB}
    - {name: Livonia, country: US}
    - {name: Liège, country: BE}
    - {name: Ljubljana, country: SI}
    - {name: Llanelli, country: GB}
    - {name: Loa Janan, country: ID}
    - {name: Lobito, country: AO}
    - {name: Lodi, country: US}
    - {name: Logan City, country: AU}
    - {name: Logan Square, country: US}
    - {name: Loja, country: EC}
    - {name: Lomé, aliases: [Lome], country: TG}
    - {name: London, country: GB}
    - {name: Londonderry County Borough, country: GB}
    - {name: Londrina, country: BR}
    - {name: Long Beach, country: US}
    - {name: Long Bien, country: VN}
    - {name: Long Eaton, country: GB}
    - {name: Long Island, aliases: [Long Island City], country: US}
    - {name: Long Xuyên, aliases: [Long Xuyen], country: VN}
    - {name: Longgang, country: CN}
    - {name: Longling County, country: CN}
    - {name: Longmont, country: US}
    - {name: Longshan, country: CN}
    - {name: Longueuil, country: CA}
    - {name: Longview, country: US}
    - {name: Longyan, country: CN}
    - {name: Longyearbyen, country: SJ}
    - {name: Los Mochis, country: MX}
    - {name: Los Teques, country: VE}
    - {name: Loudi, country: CN}
    - {name: Loughborough, country: GB}
    - {name: Louisville, country: US}
    - {name: Loveland, country: US}
    - {name: Lower Hutt, country: NZ}
    - {name: Lower Sackville, country: CA}
    - {name: Lowestoft, country: GB}
    - {name: Lu'an, country: CN}
    - {name: Luancheng, country: CN}
    - {name: Luanda, country: AO}
    - {name: Luanshya, country: ZM}
    - {name: Lubango, country: AO}
    - {name: Lublin, country: PL}
    - {name: Lubuklinggau, country: ID}
    - {name: Lubumbashi, country: CD}
    - {name: Lucena, country: PH}
    - {name: Lucknow, country: IN}
    - {name: Ludhiana, country: IN}
    - {name: Luena, country: AO}
    - {name: Luhansk, country: UA}
    - {name: Luohe, country: CN}
    - {name: Luohu District, country: CN}
    - {name: Luojiang, country: CN}
    - {name: Luoyang, country: CN}
    - {name: Lusail, country: QA}
    - {name: Lusaka, country: ZM}
    - {name: Lushui, country: CN}
    - {name: Luton, country: GB}
    - {name: Lutsk, country: UA}
    - {name: Luxor, country: EG}
    - {name: Luzhou, country: CN}
    - {name: Luziânia, aliases: [Luziania], country: BR}
    - {name: Lviv, country: UA}
    - {name: Lynchburg, country: US}
    - {name: Lynwood, country: US}
    - {name: Lytham St Annes, country: GB}
    - {name: Lévis, aliases: [Levis], country: CA}
    - {name: Lübeck, aliases: [Lubeck], country: DE}
    - {name: Lüliang, aliases: [Luliang], country: CN}
    - {name: Lạng Sơn, aliases: [Lang Son], country: VN}
    - {name: Ma On Shan, country: HK}
    - {name: Ma'anshan, country: CN}
    - {name: Macapá, aliases: [Macapa], country: BR}
    - {name: Macclesfield, country: GB}
    - {name: Maceió, aliases: [Maceio], country: BR}
    - {name: Machala, country: EC}
    - {name: Machida, country: JP}
    - {name: Machilipatnam, aliases: [Machilīpatnam], country: IN}
    - {name: Mackay, country: AU}
    - {name: Macon, country: US}
    - {name: Madera, country: US}
    - {name: Madinah, country: SA}
    - {name: Madiun, country: ID}
    - {name: Madrid, country: ES}
    - {name: Madurai, country: IN}
    - {name: Madīnat an Naşr, aliases: [Madinat an Nasr], country: EG}
    - {name: Maebashi, country: JP}
    - {name: Magdalena Contreras, country: MX}
    - {name: Magdeburg, country: DE}
    - {name: Magnitogorsk, country: RU}
    - {name: Magugpo Poblacion, country: PH}
    - {name: Magé, country: BR}
    - {name: Mahajanga, country: MG}
    - {name: Maharagama, country: LK}
    - {name: Mahbūbnagar, aliases: [Mahbubnagar], country: IN}
    - {name: Maheshtala, country: IN}
    - {name: Mahesāna, aliases: [Mahesana], country: IN}
    - {name: Mahilyow, country: BY}
    - {name: Maianga, country: AO}
    - {name: Maidstone, country: GB}
    - {name: Maiduguri, country: NG}
    - {name: Mainz, country: DE}
    - {name: Maipú, aliases: [Maipu], country: CL}
    - {name: Maitland, country: AU}
    - {name: Majuro, country: MH}
    - {name: Makassar, country: ID}
    - {name: Makati City, country: PH}
    - {name: Makhachkala, country: RU}
    - {name: Makiyivka, country: UA}
    - {name: Makkah, country: SA}
    - {name: Makurdi, country: NG}
    - {name: Malabon, country: PH}
    - {name: Malacca, country: MY}
    - {name: Malang, country: ID}
    - {name: Malanje, country: AO}
    - {name: Malatya, country: TR}
    - {name: Malden, country: US}
    - {name: Malegaon, country: IN}
    - {name: Malingao, country: PH}
    - {name: Malir Cantonment, country: PK}
    - {name: Mallawī, aliases: [Mallawi], country: EG}
    - {name: Malmö, aliases: [Malmo], country: SE}
    - {name: Malolos, country: PH}
    - {name: Maltepe, country: TR}
    - {name: Malvern, country: CA}
    - {name: Mamoudzou, country: YT}
    - {name: Man'gyŏngdae-ri, aliases: [Man'gyongdae-ri], country: KP}
    - {name: Manado, country: ID}
    - {name: Managua, country: NI}
    - {name: Manama, country: BH}
    - {name: Manaus, country: BR}
    - {name: Manchester, country: GB}
    - {name: Mandalay, country: MM}
    - {name: Mandaluyong, country: PH}
    - {name: Mandaluyong City, country: PH}
    - {name: Mandaue City, country: PH}
    - {name: Mandurah, country: AU}
    - {name: Mangalore, aliases: [Mangaluru], country: IN}
    - {name: Manila, country: PH}
    - {name: Manisa, country: TR}
    - {name: Manizales, country: CO}
    - {name: Mannheim, country: DE}
    - {name: Mansfield, country: GB}
    - {name: Mansilingan, country: PH}
    - {name: Mantampay, country: PH}
    - {name: Manteca, country: US}
    - {name: Manukau City, country: NZ}
    - {name: Manurewa, country: NZ}
    - {name: Manéah, aliases: [Maneah], country: GN}
    - {name: Maoming, country: CN}
    - {name: Maple Grove, country: US}
    - {name: Maple Ridge, country: CA}
    - {name: Maputo, country: MZ}
    - {name: Mar del Plata, country: AR}
    - {name: Mar'ino, country: RU}
    - {name: Maracaibo, country: VE}
    - {name: Maracanaú, aliases: [Maracanau], country: BR}
    - {name: Maracay, country: VE}
    - {name: Maradi, country: NE}
    - {name: Marawi City, country: PH}
    - {name: Marcory, country: CI}
    - {name: Mardan, country: PK}
    - {name: Margate, country: GB}
    - {name: Marg‘ilon, country: UZ}
    - {name: Maricá, aliases: [Marica], country: BR}
    - {name: Mariehamn, country: AX}
    - {name: Marienthal, country: DE}
    - {name: Marigot, country: MF}
    - {name: Marikina City, country: PH}
    - {name: Maringá, aliases: [Maringa], country: BR}
    - {name: Mariupol, country: UA}
    - {name: Marka, country: SO}
    - {name: Marne La Vallée, aliases: [Marne La Vallee], country: FR}
    - {name: Maroua, country: CM}
    - {name: Marrakesh, country: MA}
    - {name: Marysville, country: US}
    - {name: Maryvale, country: US}
    - {name: Marília, aliases: [Marilia], country: BR}
    - {name: Marāgheh, aliases: [Maragheh], country: IR}
    - {name: Masan, country: KR}
    - {name: Maseru, country: LS}
    - {name: Mashhad, country: IR}
    - {name: Masina, country: CD}
    - {name: Matadi, country: CD}
    - {name: Mataram, country: ID}
    - {name: Mathura, country: IN}
    - {name: Matola, country: MZ}
    - {name: Matsudo, country: JP}
    - {name: Matsue, country: JP}
    - {name: Matsuyama, country: JP}
    - {name: Matuga, country: KE}
    - {name: Maturín, aliases: [Maturin], country: VE}
    - {name: Mau, country: IN}
    - {name: Mauá, aliases: [Maua], country: BR}
    - {name: Mawlamyine, country: MM}
    - {name: Mazatlán, aliases: [Mazatlan], country: MX}
    - {name: Mazār-e Sharīf, aliases: [Mazar-e Sharif], country: AF}
    - {name: Mbabane, country: SZ}
    - {name: Mbandaka, country: CD}
    - {name: Mbarara, country: UG}
    - {name: Mbeya, country: TZ}
    - {name: Mbour, country: SN}
    - {name: Mbuji-Mayi, country: CD}
    - {name: McAllen, country: US}
    - {name: Mdantsane, country: ZA}
    - {name: Medan, country: ID}
    - {name: Medellin, aliases: [Medellín], country: CO}
    - {name: Medford, country: US}
    - {name: Medicine Hat, country: CA}
    - {name: Meerut, country: IN}
    - {name: Meguro, country: JP}
    - {name: Meikle Earnock, country: GB}
    - {name: Meishan, country: CN}
    - {name: Meizhou, country: CN}
    - {name: Mek'ele, country: ET}
    - {name: Meknes, country: MA}
    - {name: Melbourne, country: AU}
    - {name: Melbourne City Centre, country: AU}
    - {name: Memphis, country: US}
    - {name: Mendip, country: GB}
    - {name: Mengzi, country: CN}
    - {name: Menifee, country: US}
    - {name: Menongue, country: AO}
    - {name: Mentougou, country: CN}
    - {name: Mercier–Hochelaga-Maisonneuve, country: CA}
    - {name: Merkezefendi, country: TR}
    - {name: Merlo, country: AR}
    - {name: Mersin, country: TR}
    - {name: Merthyr Tydfil, country: GB}
    - {name: Metairie, country: US}
    - {name: Metairie Terrace, country: US}
    - {name: Metrotown, country: CA}
    - {name: Mexicali, country: MX}
    - {name: Mexico City, country: MX}
    - {name: Meycauayan, country: PH}
    - {name: Miami, country: US}
    - {name: Miami Beach, country: US}
    - {name: Miami Gardens, country: US}
    - {name: Mianyang, country: CN}
    - {name: Mid-City, country: US}
    - {name: Middelburg, country: ZA}
    - {name: Middlesbrough, country: GB}
    - {name: Middletown, country: US}
    - {name: Miguel Hidalgo, country: MX}
    - {name: Milan, country: IT}
    - {name: Millcreek, country: US}
    - {name: Milpitas, country: US}
    - {name: Milton Keynes, country: GB}
    - {name: Milwaukee, country: US}
    - {name: Minamirinkan, country: JP}
    - {name: Minato, country: JP}
    - {name: Minato City, country: JP}
    - {name: Minbu, country: MM}
    - {name: Mingora, country: PK}
    - {name: Minhang, country: CN}
    - {name: Minneapolis, country: US}
    - {name: Minsk, country: BY}
    - {name: Minya, country: EG}
    - {name: Mira Mesa, country: US}
    - {name: Miramar, country: US}
    - {name: Miri, country: MY}
    - {name: Mirpur Khas, country: PK}
    - {name: Mirpur Model Thana, country: BD}
    - {name: Mirzāpur, aliases: [Mirzapur], country: IN}
    - {name: Misrata, aliases: [Misratah], country: LY}
    - {name: Mission Viejo, country: US}
    - {name: Mississauga, country: CA}
    - {name: Missoula, country: US}
    - {name: Missouri City, country: US}
    - {name: Mitcham, country: GB}
    - {name: Mito, country: JP}
    - {name: Mixco, country: GT}
    - {name: Miyazaki, country: JP}
    - {name: Mocuba, country: MZ}
    - {name: Modesto, country: US}
    - {name: Mogadishu, country: SO}
    - {name: Mogi das Cruzes, country: BR}
    - {name: Mohammadpur, country: BD}
    - {name: Mohammedia, country: MA}
    - {name: Mokha, country: YE}
    - {name: Mokotów, aliases: [Mokotow], country: PL}
    - {name: Mokpo, country: KR}
    - {name: Mombasa, country: KE}
    - {name: Monclova, country: MX}
    - {name: Moncton, country: CA}
    - {name: Monrovia, country: LR}
    - {name: Montebello, country: US}
    - {name: Monterey Park, country: US}
    - {name: Monterrey, country: MX}
    - {name: Montería, aliases: [Monteria], country: CO}
    - {name: Montes Claros, country: BR}
    - {name: Montevideo, country: UY}
    - {name: Montpellier, country: FR}
    - {name: Montréal-Nord, aliases: [Montreal-Nord], country: CA}
    - {name: Morden, country: GB}
    - {name: Morecambe, country: GB}
    - {name: Morelia, country: MX}
    - {name: Moreno Valley, country: US}
    - {name: Morioka, country: JP}
    - {name: Morogoro, country: TZ}
    - {name: Moroni, country: KM}
    - {name: Morvi, country: IN}
    - {name: Morādābād, aliases: [Moradabad], country: IN}
    - {name: Moscow, country: RU}
    - {name: Moshi, country: TZ}
    - {name: Mossamedes, country: AO}
    - {name: Mossoró, aliases: [Mossoro], country: BR}
    - {name: Mosul, country: IQ}
    - {name: Motijheel, country: BD}
    - {name: Moundou, country: TD}
    - {name: Mount Pleasant, country: US}
    - {name: Mount Vernon, country: US}
    - {name: Mountain View, country: US}
    - {name: Mpanda, country: TZ}
    - {name: Muar, country: MY}
    - {name: Mubi, country: NG}
    - {name: Mudanjiang, country: CN}
    - {name: Mueang Nonthaburi, country: TH}
    - {name: Mukalla, country: YE}
    - {name: Mukim Pulai, country: MY}
    - {name: Mukono, country: UG}
    - {name: Mulenvos, country: AO}
    - {name: Multan, country: PK}
    - {name: Mulugu, country: IN}
    - {name: Muncie, country: US}
    - {name: Munger, country: IN}
    - {name: Munich, country: DE}
    - {name: Muntinlupa, country: PH}
    - {name: Muratpaşa, aliases: [Muratpasa], country: TR}
    - {name: Murcia, country: ES}
    - {name: Murfreesboro, country: US}
    - {name: Muridke, country: PK}
    - {name: Murmansk, country: RU}
    - {name: Murrieta, country: US}
    - {name: Murwāra, aliases: [Murwara], country: IN}
    - {name: Musaffah, country: AE}
    - {name: Muscat, country: OM}
    - {name: Mushin, country: NG}
    - {name: Mutare, country: ZW}
    - {name: Muzaffarabad, aliases: [Muzaffarābād], country: PK}
    - {name: Muzaffargarh, country: PK}
    - {name: Muzaffarnagar, country: IN}
    - {name: Muzaffarpur, country: IN}
    - {name: Mwanza, country: TZ}
    - {name: Mwene, country: CD}
    - {name: Mykolayiv, country: UA}
    - {name: Mymensingh, country: BD}
    - {name: Mysuru, country: IN}
    - {name: Mzuzu, country: MW}
    - {name: Málaga, aliases: [Malaga], country: ES}
    - {name: Mérida, aliases: [Merida], country: MX}
    - {name: Móstoles, aliases: [Mostoles], country: ES}
    - {name: Mönchengladbach, aliases: [Monchengladbach], country: DE}
    - {name: Münster, aliases: [Munster], country: DE}
    - {name: Mỹ Tho, aliases: [My Tho], country: VN}
    - {name: N'Djamena, country: TD}
    - {name: NIA Valencia, country: PH}
    - {name: Naberezhnyye Chelny, country: RU}
    - {name: Nacala, country: MZ}
    - {name: Nadiād, aliases: [Nadiad], country: IN}
    - {name: Nagano, country: JP}
    - {name: Nagaoka, country: JP}
    - {name: Nagar Naluākot, aliases: [Nagar Naluakot], country: BD}
    - {name: Nagareyama, country: JP}
    - {name: Nagasaki, country: JP}
    - {name: Nagoya, country: JP}
    - {name: Nagpur, country: IN}
    - {name: Naha, country: JP}
    - {name: Naihāti, aliases: [Naihati], country: IN}
    - {name: Nairobi, country: KE}
    - {name: Naivasha, country: KE}
    - {name: Najaf, country: IQ}
    - {name: Najafgarh, country: IN}
    - {name: Najafābād, aliases: [Najafabad], country: IR}
    - {name: Najrān, aliases: [Najran], country: SA}
    - {name: Nakano, country: JP}
    - {name: Nakuru, country: KE}
    - {name: Nalchik, country: RU}
    - {name: Nam Định, aliases: [Nam Đinh], country: VN}
    - {name: Namangan, country: UZ}
    - {name: Namp'o, country: KP}
    - {name: Nampa, country: US}
    - {name: Nampula, country: MZ}
    - {name: Nanaimo, country: CA}
    - {name: Nanchang, country: CN}
    - {name: Nanchong, country: CN}
    - {name: Nanchuan, country: CN}
    - {name: Nanded, country: IN}
    - {name: Nandyāl, aliases: [Nandyal], country: IN}
    - {name: Nanjing, country: CN}
    - {name: Nanning, country: CN}
    - {name: Nanping, country: CN}
    - {name: Nanqiao, country: CN}
    - {name: Nansana, country: UG}
    - {name: Nantes, country: FR}
    - {name: Nantong, country: CN}
    - {name: Nanyang, country: CN}
    - {name: Napa, country: US}
    - {name: Naperville, country: US}
    - {name: Naples, country: IT}
    - {name: Nara-shi, country: JP}
    - {name: Narayanganj, country: BD}
    - {name: Narela, country: IN}
    - {name: Narsingdi, country: BD}
    - {name: Nashik, country: IN}
    - {name: Nashua, country: US}
    - {name: Nashville, country: US}
    - {name: Nasimshahr, country: IR}
    - {name: Nasiriyah, country: IQ}
    - {name: Nassau, country: BS}
    - {name: Nasīm Shahr, aliases: [Nasim Shahr], country: IR}
    - {name: National City, country: US}
    - {name: Natore, country: BD}
    - {name: Naucalpan de Juárez, aliases: [Naucalpan de Juarez], country: MX}
    - {name: Navegantes, country: AO}
    - {name: Navi Mumbai, country: IN}
    - {name: Navotas, country: PH}
    - {name: Nawabshah, country: PK}
    - {name: Nay Pyi Taw, country: MM}
    - {name: Nazrēt, aliases: [Nazret], country: ET}
    - {name: Naz̧arābād, aliases: [Nazarabad], country: IR}
    - {name: Ndola, country: ZM}
    - {name: Near North Side, country: US}
    - {name: Neihu, country: TW}
    - {name: Neijiang, country: CN}
    - {name: Neiva, country: CO}
    - {name: Nellore, country: IN}
    - {name: Nepean, country: CA}
    - {name: Netanya, country: IL}
    - {name: Neue Neustadt, country: DE}
    - {name: Neuquén, aliases: [Neuquen], country: AR}
    - {name: New Bedford, country: US}
    - {name: New Braunfels, country: US}
    - {name: New Britain, country: US}
    - {name: New Cairo, country: EG}
    - {name: New Haven, country: US}
    - {name: New Kingston, country: JM}
    - {name: New Orleans, country: US}
    - {name: New Plymouth, country: NZ}
    - {name: New Rochelle, country: US}
    - {name: New South Memphis, country: US}
    - {name: New Taipei City, country: TW}
    - {name: New Territories, country: HK}
    - {name: New Westminster, country: CA}
    - {name: Newark, country: US}
    - {name: Newark on Trent, country: GB}
    - {name: Newburn, country: GB}
    - {name: Newcastle under Lyme, country: GB}
    - {name: Newmarket, country: CA}
    - {name: Newport, country: GB}
    - {name: Newport Beach, country: US}
    - {name: Newport News, country: US}
    - {name: Newry, country: GB}
    - {name: Newtownabbey, country: GB}
    - {name: Neyagawa, country: JP}
    - {name: Neyshābūr, aliases: [Neyshabur], country: IR}
    - {name: Ngaoundéré, aliases: [Ngaoundere], country: CM}
    - {name: Nghi Sơn, aliases: [Nghi Son], country: VN}
    - {name: Nha Trang, country: VN}
    - {name: Niagara Falls, country: CA}
    - {name: Niamey, country: NE}
    - {name: Nianbo, country: CN}
    - {name: Nicolás Romero, aliases: [Nicolas Romero], country: MX}
    - {name: Nicosia, country: CY}
    - {name: Niigata, country: JP}
    - {name: Nilüfer, aliases: [Nilufer], country: TR}
    - {name: Ningbo, country: CN}
    - {name: Ningde, country: CN}
    - {name: Ninh Hòa, aliases: [Ninh Hoa], country: VN}
    - {name: Nishi-Tokyo-shi, country: JP}
    - {name: Nishinomiya, country: JP}
    - {name: Niterói, aliases: [Niteroi], country: BR}
    - {name: Nizhnekamsk, country: RU}
    - {name: Nizhnevartovsk, country: RU}
    - {name: Nizhniy Novgorod, country: RU}
    - {name: Nizhny Tagil, country: RU}
    - {name: Nizāmābād, aliases: [Nizamabad], country: IN}
    - {name: Niš, aliases: [Nis], country: RS}
    - {name: Nnewi, country: NG}
    - {name: Nogales, country: MX}
    - {name: Noida, country: IN}
    - {name: Norfolk, country: US}
    - {name: Norfolk County, country: CA}
    - {name: North Bay, country: CA}
    - {name: North Bergen, country: US}
    - {name: North Charleston, country: US}
    - {name: North Delta, country: CA}
    - {name: North Hollywood, country: US}
    - {name: North Las Vegas, country: US}
    - {name: North Little Rock, country: US}
    - {name: North Miami, country: US}
    - {name: North Peoria, country: US}
    - {name: North Port, country: US}
    - {name: North Richland Hills, country: US}
    - {name: North Shore, country: NZ}
    - {name: North Stamford, country: US}
    - {name: North Vancouver, country: CA}
    - {name: Northampton, country: GB}
    - {name: Northridge, country: US}
    - {name: Northwich, country: GB}
    - {name: Norwalk, country: US}
    - {name: Norwich, country: GB}
    - {name: Nossa Senhora do Socorro, country: BR}
    - {name: Notre-Dame-de-Grâce, aliases: [Notre-Dame-de-Grace], country: CA}
    - {name: Nottingham, country: GB}
    - {name: Nouakchott, country: MR}
    - {name: Nouméa, aliases: [Noumea], country: NC}
    - {name: Nova Friburgo, country: BR}
    - {name: Nova Iguaçu, aliases: [Nova Iguacu], country: BR}
    - {name: Nova Vida, country: AO}
    - {name: Novi Sad, country: RS}
    - {name: Novo Hamburgo, country: BR}
    - {name: Novokuznetsk, country: RU}
    - {name: Novorossiysk, country: RU}
    - {name: Novosibirsk, country: RU}
    - {name: Nowrangapur, country: IN}
    - {name: Nuevo Laredo, country: MX}
    - {name: Nukus, country: UZ}
    - {name: Nukuʻalofa, aliases: [Nuku‘alofa], country: TO}
    - {name: Nuneaton, country: GB}
    - {name: Nutana Sector, country: CA}
    - {name: Nuuk, country: GL}
    - {name: Nyala, country: SD}
    - {name: Nyingchi, country: CN}
    - {name: Nzérékoré, aliases: [Nzerekore], country: GN}
    - {name: Nāgarpur, aliases: [Nagarpur], country: BD}
    - {name: Nāgercoil, aliases: [Nagercoil], country: IN}
    - {name: Nāngloi Jāt, aliases: [Nangloi Jat], country: IN}
    - {name: O'Fallon, country: US}
    - {name: Oakland, country: US}
    - {name: Oakville, country: CA}
    - {name: Oaxaca, country: MX}
    - {name: Obalende, country: NG}
    - {name: Oberhausen, country: DE}
    - {name: Obolon, country: UA}
    - {name: Oceanside, country: US}
    - {name: Ogbomoso, country: NG}
    - {name: Ojo de Agua, country: MX}
    - {name: Okara, country: PK}
    - {name: Okayama, country: JP}
    - {name: Okazaki, country: JP}
    - {name: Okene, country: NG}
    - {name: Okinawa, country: JP}
    - {name: Olathe, country: US}
    - {name: Oldham, country: GB}
    - {name: Olinda, country: BR}
    - {name: Olongapo, country: PH}
    - {name: Omaha, country: US}
    - {name: Omdurman, country: SD}
    - {name: Omsk, country: RU}
    - {name: Ondo, country: NG}
    - {name: Ongole, country: IN}
    - {name: Onitsha, country: NG}
    - {name: Ooty, country: IN}
    - {name: Oranjestad, country: AW}
    - {name: Ordos, country: CN}
    - {name: Ordu, country: TR}
    - {name: Orem, country: US}
    - {name: Orenburg, country: RU}
    - {name: Orléans, aliases: [Orleans], country: CA}
    - {name: Ormoc, country: PH}
    - {name: Orsk, country: RU}
    - {name: Oruro, country: BO}
    - {name: Orël, country: RU}
    - {name: Orūmīyeh, aliases: [Orumiyeh], country: IR}
    - {name: Osaka, country: JP}
    - {name: Osan, country: KR}
    - {name: Osasco, country: BR}
    - {name: Osh, country: KG}
    - {name: Oshawa, country: CA}
    - {name: Oshkosh, country: US}
    - {name: Oslo, country: 'NO'}
    - {name: Osmaniye, country: TR}
    - {name: Osogbo, country: NG}
    - {name: Ostrava, country: CZ}
    - {name: Ottawa, country: CA}
    - {name: Ottawa South, country: CA}
    - {name: Ouagadougou, country: BF}
    - {name: Oujda, country: MA}
    - {name: Oulu, country: FI}
    - {name: Overland Park, country: US}
    - {name: Oviedo, country: ES}
    - {name: Owerri, country: NG}
    - {name: Owo, country: NG}
    - {name: Oxnard, country: US}
    - {name: Oyo, country: NG}
    - {name: Paarl, country: ZA}
    - {name: Pachuca de Soto, country: MX}
    - {name: Padalarang, country: ID}
    - {name: Padang, country: ID}
    - {name: Padangsidempuan, country: ID}
    - {name: Padua, country: IT}
    - {name: Pagadian, country: PH}
    - {name: Pago Pago, country: AS}
    - {name: Paignton, country: GB}
    - {name: Pak Kret, country: TH}
    - {name: Pakenham, country: AU}
    - {name: Palangkaraya, country: ID}
    - {name: Palembang, country: ID}
    - {name: Palermo, country: IT}
    - {name: Palikir, country: FM}
    - {name: Pallabi, country: BD}
    - {name: Pallāvaram, aliases: [Pallavaram], country: IN}
    - {name: Palm Bay, country: US}
    - {name: Palm Coast, country: US}
    - {name: Palma, country: ES}
    - {name: Palmas, country: BR}
    - {name: Palmdale, country: US}
    - {name: Palmerston North, country: NZ}
    - {name: Palmira, country: CO}
    - {name: Palo Alto, country: US}
    - {name: Palu, country: ID}
    - {name: Pamplona, country: ES}
    - {name: Pampore, aliases: [Pāmpur, Pampur], country: IN}
    - {name: Panabo, country: PH}
    - {name: Panama City, country: PA}
    - {name: Panchkula, country: IN}
    - {name: Pangkalpinang, country: ID}
    - {name: Panipat, country: IN}
    - {name: Panjin, country: CN}
    - {name: Panshan, country: CN}
    - {name: Panvel, country: IN}
    - {name: Panzhihua, country: CN}
    - {name: Papatoetoe, country: NZ}
    - {name: Papeete, country: PF}
    - {name: Parakou, country: BJ}
    - {name: Paramaribo, country: SR}
    - {name: Paranaque City, country: PH}
    - {name: Paraná, aliases: [Parana], country: AR}
    - {name: Parauapebas, country: BR}
    - {name: Parbhani, country: IN}
    - {name: Paris, country: FR}
    - {name: Park Slope, country: US}
    - {name: Parkchester, country: US}
    - {name: Parma, country: IT}
    - {name: Parnamirim, country: BR}
    - {name: Pasadena, country: US}
    - {name: Pasarkemis, country: ID}
    - {name: Pasay, country: PH}
    - {name: Pasco, country: US}
    - {name: Pasig City, country: PH}
    - {name: Pasir Gudang, country: MY}
    - {name: Pasir Mas, country: MY}
    - {name: Passaic, country: US}
    - {name: Pasto, country: CO}
    - {name: Pasuruan, country: ID}
    - {name: Pathein, country: MM}
    - {name: Patiāla, aliases: [Patiala], country: IN}
    - {name: Patna, country: IN}
    - {name: Paulista, country: BR}
    - {name: Pavlodar, country: KZ}
    - {name: Pawtucket, country: US}
    - {name: Paya Terubong, country: MY}
    - {name: Pearland, country: US}
    - {name: Peckham, country: GB}
    - {name: Peicheng, country: CN}
    - {name: Pekalongan, country: ID}
    - {name: Pekanbaru, country: ID}
    - {name: Pelentong, country: MY}
    - {name: Pelotas, country: BR}
    - {name: Pematangsiantar, country: ID}
    - {name: Pemba, country: MZ}
    - {name: Pembroke Pines, country: US}
    - {name: Pengze, country: CN}
    - {name: Penza, country: RU}
    - {name: Peoria, country: US}
    - {name: Percut, country: ID}
    - {name: Perris, country: US}
    - {name: Perth, country: AU}
    - {name: Peshawar, country: PK}
    - {name: Petaling Jaya, country: MY}
    - {name: Petaluma, country: US}
    - {name: Petare, country: VE}
    - {name: Petaẖ Tiqva, aliases: [Petah Tiqva], country: IL}
    - {name: Peterborough, country: GB}
    - {name: Petrolina, country: BR}
    - {name: Petropavl, country: KZ}
    - {name: Petrozavodsk, country: RU}
    - {name: Petrópolis, aliases: [Petropolis], country: BR}
    - {name: Peñalolén, aliases: [Penalolen], country: CL}
    - {name: Phan Rang-Tháp Chàm, aliases: [Phan Rang-Thap Cham], country: VN}
    - {name: Phan Thiết, aliases: [Phan Thiet], country: VN}
    - {name: Pharr, country: US}
    - {name: Philadelphia, country: US}
    - {name: Philipsburg, country: SX}
    - {name: Phnom Penh, country: KH}
    - {name: Phra Pradaeng, country: TH}
    - {name: Phu Quoc, country: VN}
    - {name: Phú Mỹ, aliases: [Phu My], country: VN}
    - {name: Phổ Yên, aliases: [Pho Yen], country: VN}
    - {name: Pickering, country: CA}
    - {name: Pico Rivera, country: US}
    - {name: Pierrefonds, country: CA}
    - {name: Pierrefonds-Roxboro, country: CA}
    - {name: Pietermaritzburg, country: ZA}
    - {name: Pikine, country: SN}
    - {name: Pimpri, country: IN}
    - {name: Pimpri-Chinchwad, country: IN}
    - {name: Pindi Bhattian, country: PK}
    - {name: Pine Hills, country: US}
    - {name: Pingdingshan, country: CN}
    - {name: Pingdu, country: CN}
    - {name: Pingliang, country: CN}
    - {name: Pingxiang, country: CN}
    - {name: Piracicaba, country: BR}
    - {name: Pittsburg, country: US}
    - {name: Pittsburgh, country: US}
    - {name: Pittwater, country: AU}
    - {name: Piura, country: PE}
    - {name: Pizhou, country: CN}
    - {name: Plano, country: US}
    - {name: Plano Piloto, country: BR}
    - {name: Pleasanton, country: US}
    - {name: Plovdiv, country: BG}
    - {name: Plymouth, country: GB}
    - {name: Podgorica, country: ME}
    - {name: Point Cook, country: AU}
    - {name: Pointe-Noire, country: CG}
    - {name: Pokhara, country: NP}
    - {name: Polokwane, country: ZA}
    - {name: Poltava, country: UA}
    - {name: Pomona, country: US}
    - {name: Pompano Beach, country: US}
    - {name: Ponta Grossa, country: BR}
    - {name: Pontefract, country: GB}
    - {name: Pontianak, country: ID}
    - {name: Poole, country: GB}
    - {name: Popayán, aliases: [Popayan], country: CO}
    - {name: Porirua, country: NZ}
    - {name: Porlamar, country: VE}
    - {name: Port Coquitlam, country: CA}
    - {name: Port Harcourt, country: NG}
    - {name: Port Louis, country: MU}
    - {name: Port Macquarie, country: AU}
    - {name: Port Moresby, country: PG}
    - {name: Port Said, country: EG}
    - {name: Port Saint Lucie, country: US}
    - {name: Port Sudan, country: SD}
    - {name: Port of Spain, country: TT}
    - {name: Port-au-Prince, country: HT}
    - {name: Port-aux-Français, aliases: [Port-aux-Francais], country: TF}
    - {name: Port-de-Paix, country: HT}
    - {name: Portage Park, country: US}
    - {name: Portland, country: US}
    - {name: Porto, country: PT}
    - {name: Porto Alegre, country: BR}
    - {name: Porto Velho, country: BR}
    - {name: Porto-Novo, country: BJ}
    - {name: Portoviejo, country: EC}
    - {name: Portsmouth, country: GB}
    - {name: Portsmouth Heights, country: US}
    - {name: Posadas, country: AR}
    - {name: Poznan, aliases: [Poznań], country: PL}
    - {name: Prague, country: CZ}
    - {name: Praia, country: CV}
    - {name: Praia Grande, country: BR}
    - {name: Pratapgarh, aliases: [Pratāpgarh], country: IN}
    - {name: Prato, country: IT}
    - {name: Pravyi Bereh, country: UA}
    - {name: Prayagraj, country: IN}
    - {name: Prescot, country: GB}
    - {name: Presidente Prudente, country: BR}
    - {name: Pretoria, country: ZA}
    - {name: Prince George, country: CA}
    - {name: Pristina, country: XK}
    - {name: Probolinggo, country: ID}
    - {name: Prokop'yevsk, country: RU}
    - {name: Provo, country: US}
    - {name: Pskov, country: RU}
    - {name: Pu'er, country: CN}
    - {name: Pucallpa, country: PE}
    - {name: Puchong, country: MY}
    - {name: Pudong, country: CN}
    - {name: Puducherry, country: IN}
    - {name: Puebla, country: MX}
    - {name: Puente Alto, country: CL}
    - {name: Puente de Vallecas, country: ES}
    - {name: Puerto La Cruz, country: VE}
    - {name: Puerto Montt, country: CL}
    - {name: Puerto Princesa, country: PH}
    - {name: Puerto Vallarta, country: MX}
    - {name: Pune, country: IN}
    - {name: Punggol, country: SG}
    - {name: Puning, country: CN}
    - {name: Punāsa, aliases: [Punasa], country: IN}
    - {name: Purley, country: GB}
    - {name: Purnia, country: IN}
    - {name: Purwokerto, country: ID}
    - {name: Putian, country: CN}
    - {name: Putney, country: GB}
    - {name: Putuo, country: CN}
    - {name: Puxi, country: CN}
    - {name: Puyang, country: CN}
    - {name: Pyeongtaek, country: KR}
    - {name: Pyongyang, country: KP}
    - {name: Pétionville, aliases: [Petionville], country: HT}
    - {name: Pākdasht, aliases: [Pakdasht], country: IR}
    - {name: Pāli, aliases: [Pali], country: IN}
    - {name: Pānihāti, aliases: [Panihati], country: IN}
    - {name: Pār Naogaon, aliases: [Par Naogaon], country: BD}
    - {name: Pātan, aliases: [Patan], country: NP}
    - {name: Qadirpur Ran, country: PK}
    - {name: Qarchak, country: IR}
    - {name: Qarshi, country: UZ}
    - {name: Qazvin, country: IR}
    - {name: Qibao, country: CN}
    - {name: Qina, country: EG}
    - {name: Qingdao, country: CN}
    - {name: Qingpu, country: CN}
    - {name: Qingyang, country: CN}
    - {name: Qingyuan, country: CN}
    - {name: Qingzhou, country: CN}
    - {name: Qinhuangdao, country: CN}
    - {name: Qinzhou, country: CN}
    - {name: Qionghai, country: CN}
    - {name: Qiqihar, country: CN}
    - {name: Qitaihe, country: CN}
    - {name: Qods, country: IR}
    - {name: Qom, country: IR}
    - {name: Qo‘qon, country: UZ}
    - {name: Quanzhou, country: CN}
    - {name: Queens, country: US}
    - {name: Quelimane, country: MZ}
    - {name: Quetta, country: PK}
    - {name: Quevedo, country: EC}
    - {name: Quezon City, country: PH}
    - {name: Qui Nhon, country: VN}
    - {name: Quilicura, country: CL}
    - {name: Quilmes, country: AR}
    - {name: Quinte West, country: CA}
    - {name: Quito, country: EC}
    - {name: Qujing, country: CN}
    - {name: Quthbullapur, country: IN}
    - {name: Quzhou, country: CN}
    - {name: Quảng Ngãi, aliases: [Quang Ngai], country: VN}
    - {name: Quận Ba, aliases: [Quan Ba], country: VN}
    - {name: Quận Bốn, aliases: [Quan Bon], country: VN}
    - {name: Quận Mười, aliases: [Quan Muoi], country: VN}
    - {name: Quận Mười Một, aliases: [Quan Muoi Mot], country: VN}
    - {name: Quận Sáu, aliases: [Quan Sau], country: VN}
    - {name: Qā'em Shahr, aliases: [Qa'em Shahr], country: IR}
    - {name: Ra's Bayrūt, aliases: [Ra's Bayrut], country: LB}
    - {name: Rabat, country: MA}
    - {name: Racine, country: US}
    - {name: Radom, country: PL}
    - {name: Rahim Yar Khan, country: PK}
    - {name: Raiganj, aliases: [Rāiganj], country: IN}
    - {name: Raipur, country: IN}
    - {name: Rajamahendravaram, country: IN}
    - {name: Rajpur Sonarpur, country: IN}
    - {name: Rajshahi, country: BD}
    - {name: Ramadi, country: IQ}
    - {name: Ramagundam, country: IN}
    - {name: Ramiros, country: AO}
    - {name: Ramsgate, country: GB}
    - {name: Rancagua, country: CL}
    - {name: Ranchi, country: IN}
    - {name: Rancho Cordova, country: US}
    - {name: Rancho Cucamonga, country: US}
    - {name: Rancho Penasquitos, country: US}
    - {name: Randburg, country: ZA}
    - {name: Randolph, country: US}
    - {name: Rangpur, country: BD}
    - {name: Rapid City, country: US}
    - {name: Ras Al Khaimah, country: AE}
    - {name: Rasapūdipalem, aliases: [Rasapudipalem], country: IN}
    - {name: Rasht, country: IR}
    - {name: Ratlām, aliases: [Ratlam], country: IN}
    - {name: Raurkela Industrial Township, country: IN}
    - {name: Rawalpindi, country: PK}
    - {name: Rawang, country: MY}
    - {name: Rayon KTZ, country: UA}
    - {name: Recife, country: BR}
    - {name: Red Deer, country: CA}
    - {name: Redditch, country: GB}
    - {name: Redhill, country: GB}
    - {name: Redlands, country: US}
    - {name: Redondo Beach, country: US}
    - {name: Redruth, country: GB}
    - {name: Redwood City, country: US}
    - {name: Reims, country: FR}
    - {name: Renfrew-Collingwood, country: CA}
    - {name: Rengasdengklok, country: ID}
    - {name: Rennes, country: FR}
    - {name: Reno, country: US}
    - {name: Renton, country: US}
    - {name: Repentigny, country: CA}
    - {name: Reseda, country: US}
    - {name: Resistencia, country: AR}
    - {name: Rewa, country: IN}
    - {name: Reykjavík, aliases: [Reykjavik], country: IS}
    - {name: Reynosa, country: MX}
    - {name: Rhondda, country: GB}
    - {name: Rialto, country: US}
    - {name: Ribeirão Preto, aliases: [Ribeirao Preto], country: BR}
    - {name: Ribeirão das Neves, aliases: [Ribeirao das Neves], country: BR}
    - {name: Richards Bay, country: ZA}
    - {name: Richmond Hill, country: CA}
    - {name: Ridgewood, country: US}
    - {name: Riga, country: LV}
    - {name: Rimouski, country: CA}
    - {name: Rio Branco, country: BR}
    - {name: Rio Claro, country: BR}
    - {name: Rio Rancho, country: US}
    - {name: Rio Verde, country: BR}
    - {name: Rio de Janeiro, country: BR}
    - {name: Riobamba, country: EC}
    - {name: Rishon LeTsiyyon, country: IL}
    - {name: Riverview, country: US}
    - {name: Rivière-des-Prairies–Pointe-aux-Trembles, aliases: [Riviere-des-Prairies–Pointe-aux-Trembles], country: CA}
    - {name: Rivne, country: UA}
    - {name: Riyadh, country: SA}
    - {name: Rizhao, country: CN}
    - {name: Road Town, country: VG}
    - {name: Roanoke, country: US}
    - {name: Rochdale, country: GB}
    - {name: Rochester Hills, country: US}
    - {name: Rock Hill, country: US}
    - {name: Rockford, country: US}
    - {name: Rockhampton, country: AU}
    - {name: Rocklin, country: US}
    - {name: Rockville, country: US}
    - {name: Rohini, country: IN}
    - {name: Rohtak, country: IN}
    - {name: Rome, country: IT}
    - {name: Romford, country: GB}
    - {name: Rondonópolis, aliases: [Rondonopolis], country: BR}
    - {name: Roodepoort, country: ZA}
    - {name: Roseau, country: DM}
    - {name: Rosemont–La Petite-Patrie, country: CA}
    - {name: Roseville, country: US}
    - {name: Rossendale, country: GB}
    - {name: Rostock, country: DE}
    - {name: Rostov-on-Don, country: RU}
    - {name: Roswell, country: US}
    - {name: Rotherham, country: GB}
    - {name: Rotorua, country: NZ}
    - {name: Rotterdam, country: NL}
    - {name: Round Rock, country: US}
    - {name: Rourkela, country: IN}
    - {name: Rowlett, country: US}
    - {name: Royal Leamington Spa, country: GB}
    - {name: Royal Tunbridge Wells, country: GB}
    - {name: Rufisque, country: SN}
    - {name: Rufisque est, country: SN}
    - {name: Rugao, country: CN}
    - {name: Rui'an, country: CN}
    - {name: Ruiru, country: KE}
    - {name: Runcorn, country: GB}
    - {name: Russeifa, country: JO}
    - {name: Rustenburg, country: ZA}
    - {name: Ryazan', country: RU}
    - {name: Rybinsk, country: RU}
    - {name: Rzeszów, aliases: [Rzeszow], country: PL}
    - {name: Rāichūr, aliases: [Raichur], country: IN}
    - {name: Rājkot, aliases: [Rajkot], country: IN}
    - {name: Rāmgundam, aliases: [Ramgundam], country: IN}
    - {name: Rāmpur, aliases: [Rampur], country: IN}
    - {name: Rāniganj, aliases: [Raniganj], country: IN}
    - {name: Rānipet, aliases: [Ranipet], country: IN}
    - {name: Rạch Giá, aliases: [Rach Gia], country: VN}
    - {name: Sa Dec, country: VN}
    - {name: Saanich, country: CA}
    - {name: Sabadell, country: ES}
    - {name: Sabzevar, country: IR}
    - {name: Sacomã, aliases: [Sacoma], country: BR}
    - {name: Sacramento, country: US}
    - {name: Saddiqabad, country: PK}
    - {name: Sadr City, country: IQ}
    - {name: Safi, country: MA}
    - {name: Sagamihara, country: JP}
    - {name: Saguenay, country: CA}
    - {name: Sahiwal, country: PK}
    - {name: Sahāranpur, aliases: [Saharanpur], country: IN}
    - {name: Saidpur, country: BD}
    - {name: Saint Charles, country: US}
    - {name: Saint Cloud, country: US}
    - {name: Saint George, country: US}
    - {name: Saint Helier, country: JE}
    - {name: Saint John, country: CA}
    - {name: Saint Joseph, country: US}
    - {name: Saint Paul, country: US}
    - {name: Saint Peters, country: GB}
    - {name: Saint-Denis, country: RE}
    - {name: Saint-Eustache, country: CA}
    - {name: Saint-Hubert, country: CA}
    - {name: Saint-Hyacinthe, country: CA}
    - {name: Saint-Jean-sur-Richelieu, country: CA}
    - {name: Saint-Jérôme, aliases: [Saint-Jerome], country: CA}
    - {name: Saint-Laurent, country: CA}
    - {name: Saint-Louis, country: SN}
    - {name: Saint-Louis-de-Terrebonne, country: CA}
    - {name: Saint-Léonard, aliases: [Saint-Leonard], country: CA}
    - {name: Saint-Marc, country: HT}
    - {name: Saint-Michel, country: CA}
    - {name: Saint-Pierre, country: PM}
    - {name: Sainte-Foy, country: CA}
    - {name: Saipan, country: MP}
    - {name: Saitama, country: JP}
    - {name: Sakai, country: JP}
    - {name: Salaberry-de-Valleyfield, country: CA}
    - {name: Salatiga, country: ID}
    - {name: Salford, country: GB}
    - {name: Salt Lake City, country: US}
    - {name: Salta, country: AR}
    - {name: Saltillo, country: MX}
    - {name: Saltivka, country: UA}
    - {name: Salvador, country: BR}
    - {name: Salé, country: MA}
    - {name: Salé Al Jadida, aliases: [Sale Al Jadida], country: MA}
    - {name: Samambaia, country: BR}
    - {name: Samara, country: RU}
    - {name: Samarinda, country: ID}
    - {name: Samarkand, country: UZ}
    - {name: Sambhal, country: IN}
    - {name: Samsun, country: TR}
    - {name: Samut Prakan, country: TH}
    - {name: San Angelo, country: US}
    - {name: San Antonio, country: US}
    - {name: San Bernardino, country: US}
    - {name: San Bernardo, country: CL}
    - {name: San Bruno, country: US}
    - {name: San Clemente, country: US}
    - {name: San Cristóbal, aliases: [San Cristobal], country: VE}
    - {name: San Cristóbal de las Casas, aliases: [San Cristobal de las Casas], country: MX}
    - {name: San Diego, country: US}
    - {name: San Felipe, country: VE}
    - {name: San Fernando, country: PH}
    - {name: San Fernando de Apure, country: VE}
    - {name: San Francisco, country: US}
    - {name: San Jose, country: US}
    - {name: San Jose del Monte, country: PH}
    - {name: San Juan, country: PR}
    - {name: San Leandro, country: US}
    - {name: San Lorenzo, country: PY}
    - {name: San Luis Potosí, aliases: [San Luis Potosi], country: MX}
    - {name: San Marcos, country: US}
    - {name: San Mateo, country: US}
    - {name: San Miguel, country: SV}
    - {name: San Miguelito, country: PA}
    - {name: San Nicolás de los Garza, aliases: [San Nicolas de los Garza], country: MX}
    - {name: San Pablo, country: PH}
    - {name: San Pedro, country: PH}
    - {name: San Pedro Sula, country: HN}
    - {name: San Pedro de Macorís, aliases: [San Pedro de Macoris], country: DO}
    - {name: San Ramon, country: US}
    - {name: San Salvador, country: SV}
    - {name: San Salvador de Jujuy, country: AR}
    - {name: San Tan Valley, country: US}
    - {name: San-Pédro, aliases: [San-Pedro], country: CI}
    - {name: Sana'a, aliases: [Sanaa], country: YE}
    - {name: Sanandaj, country: IR}
    - {name: Sancaktepe, country: TR}
    - {name: Sandakan, country: MY}
    - {name: Sandy Hills, country: US}
    - {name: Sandy Springs, country: US}
    - {name: Sanhe, country: CN}
    - {name: Sanmenxia, country: CN}
    - {name: Sanming, country: CN}
    - {name: Sant Martí, aliases: [Sant Marti], country: ES}
    - {name: Santa Ana, country: US}
    - {name: Santa Barbara, country: US}
    - {name: Santa Catarina, country: MX}
    - {name: Santa Clara, country: CU}
    - {name: Santa Clarita, country: US}
    - {name: Santa Cruz, country: PH}
    - {name: Santa Cruz de Tenerife, country: ES}
    - {name: Santa Cruz de la Sierra, country: BO}
    - {name: Santa Fe, country: AR}
    - {name: Santa Luzia, country: BR}
    - {name: Santa Maria, country: BR}
    - {name: Santa Marta, country: CO}
    - {name: Santa Monica, country: US}
    - {name: Santa Rosa, country: PH}
    - {name: Santa Teresa del Tuy, country: VE}
    - {name: Santiago, country: CL}
    - {name: Santiago de Cuba, country: CU}
    - {name: Santiago de Querétaro, aliases: [Santiago de Queretaro], country: MX}
    - {name: Santiago de Surco, country: PE}
    - {name: Santiago de los Caballeros, country: DO}
    - {name: Santiago del Estero, country: AR}
    - {name: Santo André, aliases: [Santo Andre], country: BR}
    - {name: Santo Domingo, country: DO}
    - {name: Santo Domingo Este, country: DO}
    - {name: Santo Domingo Oeste, country: DO}
    - {name: Santo Domingo de los Colorados, country: EC}
    - {name: Santol, country: PH}
    - {name: Sanya, country: CN}
    - {name: Sapele, country: NG}
    - {name: Sapopemba, country: BR}
    - {name: Sapporo, country: JP}
    - {name: Sarajevo, country: BA}
    - {name: Sarakhs, country: IR}
    - {name: Saransk, country: RU}
    - {name: Saratov, country: RU}
    - {name: Sargodha, country: PK}
    - {name: Sariwŏn-si, aliases: [Sariwon-si], country: KP}
    - {name: Sarnia, country: CA}
    - {name: Sasebo, country: JP}
    - {name: Satna, country: IN}
    - {name: Saugor, country: IN}
    - {name: Sault Ste. Marie, country: CA}
    - {name: Saurimo, country: AO}
    - {name: Savar, country: BD}
    - {name: Sawangan, country: ID}
    - {name: Schaumburg, country: US}
    - {name: Schenectady, country: US}
    - {name: Scottsdale, country: US}
    - {name: Scranton, country: US}
    - {name: Scunthorpe, country: GB}
    - {name: Seattle, country: US}
    - {name: Secunderabad, country: IN}
    - {name: Seeb, country: OM}
    - {name: Sejong, country: KR}
    - {name: Sekondi, country: GH}
    - {name: Selayang Baru Utara, country: MY}
    - {name: Semarang, country: ID}
    - {name: Semey, country: KZ}
    - {name: Sendai, country: JP}
    - {name: Sengkang New Town, country: SG}
    - {name: Seongnam-si, country: KR}
    - {name: Seoul, country: KR}
    - {name: Sepang, country: MY}
    - {name: Serang, country: ID}
    - {name: Serekunda, country: GM}
    - {name: Seremban, country: MY}
    - {name: Serra, country: BR}
    - {name: Setagaya, country: JP}
    - {name: Setapak, country: MY}
    - {name: Sete Lagoas, country: BR}
    - {name: Sevastopol, country: UA}
    - {name: Severnyy, country: RU}
    - {name: Severodvinsk, country: RU}
    - {name: Sevilla, country: ES}
    - {name: Sfax, country: TN}
    - {name: Sha Tin, country: HK}
    - {name: Shagamu, country: NG}
    - {name: Shah Alam, country: MY}
    - {name: Shahkot, country: PK}
    - {name: Shahrīār, aliases: [Shahriar], country: IR}
    - {name: Shakhty, country: RU}
    - {name: Sham Shui Po, country: HK}
    - {name: Shanghai, country: CN}
    - {name: Shangluo, country: CN}
    - {name: Shangqiu, country: CN}
    - {name: Shangrao, country: CN}
    - {name: Shangyu, country: CN}
    - {name: Shantou, country: CN}
    - {name: Shanwei, country: CN}
    - {name: Shaoguan, country: CN}
    - {name: Shaoxing, country: CN}
    - {name: Shaoyang, country: CN}
    - {name: Sharjah, country: AE}
    - {name: Sharm el-Sheikh, country: EG}
    - {name: Shashamane, country: ET}
    - {name: Sheepshead Bay, country: US}
    - {name: Sheffield, country: GB}
    - {name: Shekhupura, country: PK}
    - {name: Shelby, country: US}
    - {name: Shenyang, country: CN}
    - {name: Shenzhen, country: CN}
    - {name: Sherbrooke, country: CA}
    - {name: Sherwood Park, country: CA}
    - {name: Shevchenkivskyi, country: UA}
    - {name: Shibganj, country: BD}
    - {name: Shibuya, country: JP}
    - {name: Shibīn al Kawm, aliases: [Shibin al Kawm], country: EG}
    - {name: Shihezi, country: CN}
    - {name: Shijiazhuang, country: CN}
    - {name: Shijie, country: CN}
    - {name: Shikarpur, country: PK}
    - {name: Shimonoseki, country: JP}
    - {name: Shinagawa, country: JP}
    - {name: Shinjuku, country: JP}
    - {name: Shiqi, country: CN}
    - {name: Shiraz, country: IR}
    - {name: Shivaji Nagar, country: IN}
    - {name: Shivamogga, country: IN}
    - {name: Shiyan, country: CN}
    - {name: Shizuishan, country: CN}
    - {name: Shizuoka, country: JP}
    - {name: Sholapur, country: IN}
    - {name: Shouguang, country: CN}
    - {name: Shreveport, country: US}
    - {name: Shrewsbury, country: GB}
    - {name: Shrīrāmpur, aliases: [Shrirampur], country: IN}
    - {name: Shuangyashan, country: CN}
    - {name: Shubrā al Khaymah, aliases: [Shubra al Khaymah], country: EG}
    - {name: Shuozhou, country: CN}
    - {name: Shyamnagar, country: IN}
    - {name: Shymkent, country: KZ}
    - {name: Shāhjānpur, aliases: [Shahjanpur], country: IN}
    - {name: Sialkot, country: PK}
    - {name: Sibu, country: MY}
    - {name: Sidi Bel Abbes, country: DZ}
    - {name: Sikasso, country: ML}
    - {name: Siliguri, country: IN}
    - {name: Silver Spring, country: US}
    - {name: Simferopol, country: UA}
    - {name: Simi Valley, country: US}
    - {name: Sincelejo, country: CO}
    - {name: Sinfra, country: CI}
    - {name: Singa, country: SD}
    - {name: Singida, country: TZ}
    - {name: Singkawang, country: ID}
    - {name: Singrauli, country: IN}
    - {name: Sinjhoro, country: PK}
    - {name: Sinop, country: BR}
    - {name: Sinŭiju, aliases: [Sinuiju], country: KP}
    - {name: Sioux City, country: US}
    - {name: Sioux Falls, country: US}
    - {name: Sirjan, country: IR}
    - {name: Sirte, country: LY}
    - {name: Sittingbourne, country: GB}
    - {name: Situbondo, country: ID}
    - {name: Sivakasi, country: IN}
    - {name: Sivas, country: TR}
    - {name: Skardu, country: PK}
    - {name: Skokie, country: US}
    - {name: Skopje, country: MK}
    - {name: Smethwick, country: GB}
    - {name: Smolensk, country: RU}
    - {name: Soacha, country: CO}
    - {name: Sobral, country: BR}
    - {name: Sochi, country: RU}
    - {name: Sodo, country: ET}
    - {name: Sofia, country: BG}
    - {name: Sohag, country: EG}
    - {name: Sokoto, country: NG}
    - {name: Sola, country: 'NO'}
    - {name: Soledad de Graciano Sánchez, aliases: [Soledad de Graciano Sanchez], country: MX}
    - {name: Solihull, country: GB}
    - {name: Solwezi, country: ZM}
    - {name: Somerset West, country: ZA}
    - {name: Somerville, country: US}
    - {name: Songea, country: TZ}
    - {name: Songjiang, country: CN}
    - {name: Sonīpat, aliases: [Sonipat], country: IN}
    - {name: Sorel-Tracy, country: CA}
    - {name: Sorocaba, country: BR}
    - {name: Sorong, country: ID}
    - {name: Soshanguve, country: ZA}
    - {name: Sosnowiec, country: PL}
    - {name: Sousse, country: TN}
    - {name: South Bend, country: US}
    - {name: South Benfleet, country: GB}
    - {name: South Boston, country: US}
    - {name: South Croydon, country: GB}
    - {name: South Dublin, country: IE}
    - {name: South Fulton, country: US}
    - {name: South Gate, country: US}
    - {name: South Jordan, country: US}
    - {name: South Lawndale, country: US}
    - {name: South Ozone Park, country: US}
    - {name: South San Francisco, country: US}
    - {name: South Shields, country: GB}
    - {name: South Suffolk, country: US}
    - {name: South Surrey, country: CA}
    - {name: South Tangerang, country: ID}
    - {name: Southall, country: GB}
    - {name: Southampton, country: GB}
    - {name: Southbank, country: AU}
    - {name: Southend-on-Sea, country: GB}
    - {name: Southfield, country: US}
    - {name: Southport, country: GB}
    - {name: Soweto, country: ZA}
    - {name: Soyapango, country: SV}
    - {name: Soyo, country: AO}
    - {name: Spokane, country: US}
    - {name: Spokane Valley, country: US}
    - {name: Spring Hill, country: US}
    - {name: Spring Valley, country: US}
    - {name: Springdale, country: US}
    - {name: Springfield, country: US}
    - {name: Sri Ganganagar, country: IN}
    - {name: Srinagar, country: IN}
    - {name: St Albans, country: GB}
    - {name: St Helens, country: GB}
    - {name: St. Albert, country: CA}
    - {name: St. Catharines, country: CA}
    - {name: St. John's, country: CA}
    - {name: Staines, country: GB}
    - {name: Stamford, country: US}
    - {name: Stamford Hill, country: GB}
    - {name: Staryy Oskol, country: RU}
    - {name: Staten Island, country: US}
    - {name: Stavropol, country: RU}
    - {name: Sterling Heights, country: US}
    - {name: Sterlitamak, country: RU}
    - {name: Stevenage, country: GB}
    - {name: Stittsville, country: CA}
    - {name: Stockholm, country: SE}
    - {name: Stockport, country: GB}
    - {name: Stockton, country: US}
    - {name: Stockton-on-Tees, country: GB}
    - {name: Stoke-on-Trent, country: GB}
    - {name: Stoney Creek, country: CA}
    - {name: Stourbridge, country: GB}
    - {name: Strasbourg, country: FR}
    - {name: Strawberry Hill, country: CA}
    - {name: Streatham, country: GB}
    - {name: Stretford, country: GB}
    - {name: Stroud, country: GB}
    - {name: Stuttgart, country: DE}
    - {name: Subang Jaya, country: MY}
    - {name: Sucre, country: BO}
    - {name: Suez, country: EG}
    - {name: Sugar Land, country: US}
    - {name: Suginami, country: JP}
    - {name: Suicheng, country: CN}
    - {name: Suihua, country: CN}
    - {name: Suining, country: CN}
    - {name: Suita, country: JP}
    - {name: Suizhou, country: CN}
    - {name: Sukabumi, country: ID}
    - {name: Sukkur, country: PK}
    - {name: Sulaymaniyah, country: IQ}
    - {name: Sultan Kudarat, country: PH}
    - {name: Sultanbeyli, country: TR}
    - {name: Sultangazi, country: TR}
    - {name: Sulţānah, aliases: [Sultanah], country: SA}
    - {name: Sumaré, aliases: [Sumare], country: BR}
    - {name: Sumbawanga, country: TZ}
    - {name: Sumbe, country: AO}
    - {name: Sumedang, country: ID}
    - {name: Sumgayit, country: AZ}
    - {name: Sumida, country: JP}
    - {name: Sumy, country: UA}
    - {name: Sunch'ŏn, aliases: [Sunch'on], country: KP}
    - {name: Suncheon, country: KR}
    - {name: Sungai Buloh, country: MY}
    - {name: Sungai Petani, country: MY}
    - {name: Sunnyvale, country: US}
    - {name: Sunrise Manor, country: US}
    - {name: Sunset Park, country: US}
    - {name: Sunshine Coast, country: AU}
    - {name: Suqian, country: CN}
    - {name: Surabaya, country: ID}
    - {name: Surakarta, country: ID}
    - {name: Surat, country: IN}
    - {name: Surgut, country: RU}
    - {name: Surulere, country: NG}
    - {name: Sutton Coldfield, country: GB}
    - {name: Suva, country: FJ}
    - {name: Suwon, country: KR}
    - {name: Suzano, country: BR}
    - {name: Suzhou, country: CN}
    - {name: Suzuka, country: JP}
    - {name: Swansea, country: GB}
    - {name: Swindon, country: GB}
    - {name: Sydney, country: AU}
    - {name: Syktyvkar, country: RU}
    - {name: Sylhet, country: BD}
    - {name: Sylmar, country: US}
    - {name: Syracuse, country: US}
    - {name: Szczecin, country: PL}
    - {name: São Bernardo do Campo, aliases: [Sao Bernardo do Campo], country: BR}
    - {name: São Carlos, aliases: [Sao Carlos], country: BR}
    - {name: São José, aliases: [Sao Jose], country: BR}
    - {name: São José de Ribamar, aliases: [Sao Jose de Ribamar], country: BR}
    - {name: São José do Rio Preto, aliases: [Sao Jose do Rio Preto], country: BR}
    - {name: São José dos Campos, aliases: [Sao Jose dos Campos], country: BR}
    - {name: São José dos Pinhais, aliases: [Sao Jose dos Pinhais], country: BR}
    - {name: São João de Meriti, aliases: [Sao Joao de Meriti], country: BR}
    - {name: São Leopoldo, aliases: [Sao Leopoldo], country: BR}
    - {name: São Luís, aliases: [Sao Luis], country: BR}
    - {name: São Paulo, aliases: [Sao Paulo], country: BR}
    - {name: São Tomé, aliases: [Sao Tome], country: ST}
    - {name: São Vicente, aliases: [Sao Vicente], country: BR}
    - {name: Ségou, aliases: [Segou], country: ML}
    - {name: Sétif, aliases: [Setif], country: DZ}
    - {name: Sóc Trăng, aliases: [Soc Trang], country: VN}
    - {name: Sāngli, aliases: [Sangli], country: IN}
    - {name: Sāveh, aliases: [Saveh], country: IR}
    - {name: Sīkar, aliases: [Sikar], country: IN}
    - {name: Sōka, aliases: [Soka], country: JP}
    - {name: Sơn Tây, aliases: [Son Tay], country: VN}
    - {name: Ta'if, country: SA}
    - {name: Tabora, country: TZ}
    - {name: Taboão da Serra, aliases: [Taboao da Serra], country: BR}
    - {name: Tabriz, country: IR}
    - {name: Tabuk, country: SA}
    - {name: Tacloban, country: PH}
    - {name: Tacna, country: PE}
    - {name: Tacoma, country: US}
    - {name: Taganrog, country: RU}
    - {name: Taguatinga, country: BR}
    - {name: Taguig, country: PH}
    - {name: Tai Po, country: HK}
    - {name: Tai'an, country: CN}
    - {name: Taicang, country: CN}
    - {name: Taichung, country: TW}
    - {name: Tainan, country: TW}
    - {name: Taipei, country: TW}
    - {name: Taiping, country: MY}
    - {name: Taito, country: JP}
    - {name: Taiyuan, country: CN}
    - {name: Taiz, country: YE}
    - {name: Taizhou, country: CN}
    - {name: Takamatsu, country: JP}
    - {name: Takarazuka, country: JP}
    - {name: Takasaki, country: JP}
    - {name: Takatsuki, country: JP}
    - {name: Takeo, country: KH}
    - {name: Takoradi, country: GH}
    - {name: Talatona, country: AO}
    - {name: Talca, country: CL}
    - {name: Talhar, country: PK}
    - {name: Tallaght, country: IE}
    - {name: Tallahassee, country: US}
    - {name: Tallinn, country: EE}
    - {name: Taloqan, country: AF}
    - {name: Taman Petaling, country: MY}
    - {name: Tamarac, country: US}
    - {name: Tambov, country: RU}
    - {name: Tampa, country: US}
    - {name: Tampere, country: FI}
    - {name: Tampico, country: MX}
    - {name: Tampines Estate, country: SG}
    - {name: Tampines New Town, country: SG}
    - {name: Tamworth, country: GB}
    - {name: Tando Allahyar, country: PK}
    - {name: Tando Bago, country: PK}
    - {name: Tanga, country: TZ}
    - {name: Tangerang, country: ID}
    - {name: Tanggu, country: CN}
    - {name: Tanghe, country: CN}
    - {name: Tangier, country: MA}
    - {name: Tangshan, country: CN}
    - {name: Tanjung Pinang, country: ID}
    - {name: Tanjungbalai, country: ID}
    - {name: Tanta, country: EG}
    - {name: Tantou, country: CN}
    - {name: Tanzhou, country: CN}
    - {name: Taoyuan, country: TW}
    - {name: Tapachula, country: MX}
    - {name: Tarakan, country: ID}
    - {name: Taranto, country: IT}
    - {name: Tarawa, country: KI}
    - {name: Taraz, country: KZ}
    - {name: Tarlac City, country: PH}
    - {name: Tarneit, country: AU}
    - {name: Tashkent, country: UZ}
    - {name: Tasikmalaya, country: ID}
    - {name: Taubaté, aliases: [Taubate], country: BR}
    - {name: Taunton, country: GB}
    - {name: Tauranga, country: NZ}
    - {name: Tawau, country: MY}
    - {name: Taylorsville, country: US}
    - {name: Taytay, country: PH}
    - {name: Tbilisi, country: GE}
    - {name: Tegal, country: ID}
    - {name: Tegucigalpa, country: HN}
    - {name: Tehran, country: IR}
    - {name: Tehuacán, aliases: [Tehuacan], country: MX}
    - {name: Tel Aviv, country: IL}
    - {name: Telford, country: GB}
    - {name: Teluk Intan, country: MY}
    - {name: Temara, country: MA}
    - {name: Temecula, country: US}
    - {name: Tempe, country: US}
    - {name: Tempe Junction, country: US}
    - {name: Temuco, country: CL}
    - {name: Teni, country: IN}
    - {name: Tepic, country: MX}
    - {name: Ternate, country: ID}
    - {name: Ternopil, country: UA}
    - {name: Terrassa, country: ES}
    - {name: Terre Haute, country: US}
    - {name: Terrebonne, country: CA}
    - {name: Tete, country: MZ}
    - {name: Thanh Hóa, aliases: [Thanh Hoa], country: VN}
    - {name: Thanh Khê, aliases: [Thanh Khe], country: VN}
    - {name: Thanh Xuân, aliases: [Thanh Xuan], country: VN}
    - {name: Thanjavur, country: IN}
    - {name: The Valley, country: AI}
    - {name: The Woodlands, country: US}
    - {name: Thembisa, country: ZA}
    - {name: Thessaloniki, aliases: [Thessaloníki], country: GR}
    - {name: Thika, country: KE}
    - {name: Thimphu, country: BT}
    - {name: Thiruvananthapuram, country: IN}
    - {name: Thiès, aliases: [Thies], country: SN}
    - {name: Thiès Nones, aliases: [Thies Nones], country: SN}
    - {name: Thoothukudi, country: IN}
    - {name: Thousand Oaks, country: US}
    - {name: Thrissur, country: IN}
    - {name: Thunder Bay, country: CA}
    - {name: Thuqbah, country: SA}
    - {name: Thuận An, aliases: [Thuan An], country: VN}
    - {name: Thuận Thanh, aliases: [Thuan Thanh], country: VN}
    - {name: Thành Phố Bà Rịa, aliases: [Thanh Pho Ba Ria], country: VN}
    - {name: Thái Nguyên, aliases: [Thai Nguyen], country: VN}
    - {name: Thāne, aliases: [Thane], country: IN}
    - {name: Thị Trấn Đông Triều, aliases: [Thi Tran Đong Trieu], country: VN}
    - {name: Thủ Dầu Một, aliases: [Thu Dau Mot], country: VN}
    - {name: Thủ Đức, aliases: [Thu Đuc], country: VN}
    - {name: Tianjin, country: CN}
    - {name: Tianshui, country: CN}
    - {name: Tieling, country: CN}
    - {name: Tijuana, country: MX}
    - {name: Timbuktu, country: ML}
    - {name: Timişoara, aliases: [Timisoara], country: RO}
    - {name: Timmins, country: CA}
    - {name: Tin Shui Wai, country: HK}
    - {name: Tirana, country: AL}
    - {name: Tiruchirappalli, country: IN}
    - {name: Tirunelveli, country: IN}
    - {name: Tirupati, country: IN}
    - {name: Tiruppur, country: IN}
    - {name: Tiruvottiyūr, aliases: [Tiruvottiyur], country: IN}
    - {name: Tlalnepantla, country: MX}
    - {name: Tlalpan, country: MX}
    - {name: Tlaquepaque, country: MX}
    - {name: Tláhuac, aliases: [Tlahuac], country: MX}
    - {name: Toamasina, country: MG}
    - {name: Tokorozawa, country: JP}
    - {name: Tokushima, country: JP}
    - {name: Tokyo, country: JP}
    - {name: Toledo, country: US}
    - {name: Toli-Toli, country: ID}
    - {name: Toluca, country: MX}
    - {name: Tolyatti, country: RU}
    - {name: Toms River, country: US}
    - {name: Tomsk, country: RU}
    - {name: Tonalá, aliases: [Tonala], country: MX}
    - {name: Tongchuan, country: CN}
    - {name: Tongchuanshi, country: CN}
    - {name: Tonghua, country: CN}
    - {name: Tongliao, country: CN}
    - {name: Tongling, country: CN}
    - {name: Tongshan, country: CN}
    - {name: Tonypandy, country: GB}
    - {name: Toowoomba, country: AU}
    - {name: Topeka, country: US}
    - {name: Toronto, country: CA}
    - {name: Torquay, country: GB}
    - {name: Torreon, aliases: [Torreón], country: MX}
    - {name: Toruń, aliases: [Torun], country: PL}
    - {name: Toshima, country: JP}
    - {name: Tottenham, country: GB}
    - {name: Touba, country: SN}
    - {name: Toulouse, country: FR}
    - {name: Town 'n' Country, country: US}
    - {name: Townsville, country: AU}
    - {name: Toyama, country: JP}
    - {name: Toyohashi, country: JP}
    - {name: Toyonaka, country: JP}
    - {name: Trabzon, country: TR}
    - {name: Traralgon, country: AU}
    - {name: Tri-Cities, country: US}
    - {name: Trieste, country: IT}
    - {name: Tripoli, country: LY}
    - {name: Trois-Rivières, aliases: [Trois-Rivieres], country: CA}
    - {name: Trondheim, country: 'NO'}
    - {name: Trowbridge, country: GB}
    - {name: Tseung Kwan O, country: HK}
    - {name: Tshikapa, country: CD}
    - {name: Tsu, country: JP}
    - {name: Tsuen Wan, country: HK}
    - {name: Tsukuba, country: JP}
    - {name: Tucson, country: US}
    - {name: Tucumán, aliases: [San Miguel de Tucumán, San Miguel de Tucuman], country: AR}
    - {name: Tuen Mun, country: HK}
    - {name: Tuggeranong, country: AU}
    - {name: Tuguegarao City, aliases: [Tuguegarao], country: PH}
    - {name: Tula, country: RU}
    - {name: Tulare, country: US}
    - {name: Tulsa, country: US}
    - {name: Tuluá, aliases: [Tulua], country: CO}
    - {name: Tumkūr, aliases: [Tumkur], country: IN}
    - {name: Tunduma, country: TZ}
    - {name: Tungi, country: BD}
    - {name: Tunis, country: TN}
    - {name: Turin, country: IT}
    - {name: Turkistan, country: KZ}
    - {name: Turku, country: FI}
    - {name: Turlock, country: US}
    - {name: Turmero, country: VE}
    - {name: Turpan, country: CN}
    - {name: Tuscaloosa, country: US}
    - {name: Tustin, country: US}
    - {name: Tuxtla, country: MX}
    - {name: Tver, country: RU}
    - {name: Tyler, country: US}
    - {name: Tynemouth, country: GB}
    - {name: Tyumen, country: RU}
    - {name: Tân An, aliases: [Tan An], country: VN}
    - {name: Târgu Mureş, aliases: [Targu Mures], country: RO}
    - {name: Tébessa, aliases: [Tebessa], country: DZ}
    - {name: Tétouan, aliases: [Tetouan], country: MA}
    - {name: Tórshavn, aliases: [Torshavn], country: FO}
    - {name: Türkmenabat, aliases: [Turkmenabat], country: TM}
    - {name: Tŏkch'ŏn, aliases: [Tokch'on], country: KP}
    - {name: Uberaba, country: BR}
    - {name: Uberlândia, aliases: [Uberlandia], country: BR}
    - {name: Udaipur, country: IN}
    - {name: Ufa, country: RU}
    - {name: Ugep, country: NG}
    - {name: Uijeongbu-si, country: KR}
    - {name: Uji, country: JP}
    - {name: Ujjain, country: IN}
    - {name: Ulan Bator, country: MN}
    - {name: Ulan-Ude, country: RU}
    - {name: Ulanqab, country: CN}
    - {name: Ulhasnagar, country: IN}
    - {name: Ulsan, country: KR}
    - {name: Ulu Bedok, country: SG}
    - {name: Uluberiya, country: IN}
    - {name: Ulyanovsk, country: RU}
    - {name: Umraniye, country: TR}
    - {name: Umuahia, country: NG}
    - {name: Union City, country: US}
    - {name: Universal City, country: US}
    - {name: University Heights, country: CA}
    - {name: Upper Hutt, country: NZ}
    - {name: Upper West Side, country: US}
    - {name: Urmston, country: GB}
    - {name: Uruapan, country: MX}
    - {name: Ust-Kamenogorsk, country: KZ}
    - {name: Utica, country: US}
    - {name: Utrecht, country: NL}
    - {name: Utsunomiya, country: JP}
    - {name: Uvira, country: CD}
    - {name: Uxbridge, country: GB}
    - {name: Uyo, country: NG}
    - {name: Uíge, aliases: [Uige], country: AO}
    - {name: Uşak, aliases: [Usak], country: TR}
    - {name: Vacaville, country: US}
    - {name: Vadodara, country: IN}
    - {name: Vaduz, country: LI}
    - {name: Val-des-Arbres, country: CA}
    - {name: Valladolid, country: ES}
    - {name: Valledupar, country: CO}
    - {name: Vallejo, country: US}
    - {name: Valletta, country: MT}
    - {name: Valley Glen, country: US}
    - {name: Valparaíso, aliases: [Valparaiso], country: CL}
    - {name: Valparaíso de Goiás, aliases: [Valparaiso de Goias], country: BR}
    - {name: Van Nuys, country: US}
    - {name: Vancouver, country: CA}
    - {name: Vanderbijlpark, country: ZA}
    - {name: Vantaa, country: FI}
    - {name: Varanasi, country: IN}
    - {name: Varna, country: BG}
    - {name: Varāmīn, aliases: [Varamin], country: IR}
    - {name: Vasyl'evsky Ostrov, country: RU}
    - {name: Velikiy Novgorod, country: RU}
    - {name: Vellore, country: IN}
    - {name: Venustiano Carranza, country: MX}
    - {name: Veracruz, country: MX}
    - {name: Verdun, country: CA}
    - {name: Vereeniging, country: ZA}
    - {name: Verona, country: IT}
    - {name: Viamão, aliases: [Viamao], country: BR}
    - {name: Viana, country: AO}
    - {name: Victoria de Durango, country: MX}
    - {name: Victoria-Downtown, country: CA}
    - {name: Victorville, country: US}
    - {name: Vienna, country: AT}
    - {name: Vientiane, country: LA}
    - {name: Vigo, country: ES}
    - {name: Vijayapura, country: IN}
    - {name: Vijayawada, country: IN}
    - {name: Vila Flor, country: AO}
    - {name: Vila Velha, country: BR}
    - {name: Villa Nueva, country: GT}
    - {name: Villahermosa, country: MX}
    - {name: Villavicencio, country: CO}
    - {name: Ville-Marie, country: CA}
    - {name: Villeray–Saint-Michel–Parc-Extension, country: CA}
    - {name: Vilnius, country: LT}
    - {name: Vineland, country: US}
    - {name: Vinh, country: VN}
    - {name: Vinnytsya, country: UA}
    - {name: Virginia Beach, country: US}
    - {name: Virār, aliases: [Virar], country: IN}
    - {name: Visakhapatnam, country: IN}
    - {name: Visalia, country: US}
    - {name: Vitebsk, country: BY}
    - {name: Vitória, country: BR}
    - {name: Vitória da Conquista, aliases: [Vitoria da Conquista], country: BR}
    - {name: Vizianagaram, country: IN}
    - {name: Viña del Mar, aliases: [Vina del Mar], country: CL}
    - {name: Việt Trì, aliases: [Viet Tri], country: VN}
    - {name: Việt Yên, aliases: [Viet Yen], country: VN}
    - {name: Vladikavkaz, country: RU}
    - {name: Vladivostok, country: RU}
    - {name: Volgograd, country: RU}
    - {name: Vologda, country: RU}
    - {name: Volta Redonda, country: BR}
    - {name: Volzhsky, country: RU}
    - {name: Voronezh, country: RU}
    - {name: Vyhurivshchyna-Troyeshchyna, country: UA}
    - {name: Vykhino-Zhulebino, country: RU}
    - {name: Várzea Grande, aliases: [Varzea Grande], country: BR}
    - {name: Vũng Tàu, aliases: [Vung Tau], country: VN}
    - {name: Waco, country: US}
    - {name: Wad Medani, country: SD}
    - {name: Wafangdian, country: CN}
    - {name: Wah Cantt, country: PK}
    - {name: Wakayama, country: JP}
    - {name: Waldorf, country: US}
    - {name: Wallasey, country: GB}
    - {name: Wallsend, country: GB}
    - {name: Walnut Creek, country: US}
    - {name: Walsall, country: GB}
    - {name: Waltham, country: US}
    - {name: Walthamstow, country: GB}
    - {name: Wandsbek, country: DE}
    - {name: Wangsa Maju, country: MY}
    - {name: Wanxian, country: CN}
    - {name: Wanzhou, country: CN}
    - {name: Warangal, country: IN}
    - {name: Warner Robins, country: US}
    - {name: Warragul, country: AU}
    - {name: Warri, country: NG}
    - {name: Warrington, country: GB}
    - {name: Warsaw, country: PL}
    - {name: Washington Heights, country: US}
    - {name: Waterbury, country: US}
    - {name: Waterford, country: US}
    - {name: Waterfront Communities-The Island, country: CA}
    - {name: Waterloo, country: CA}
    - {name: Waterlooville, country: GB}
    - {name: Watford, country: GB}
    - {name: Waukegan, country: US}
    - {name: Waukesha, country: US}
    - {name: Weifang, country: CN}
    - {name: Weihai, country: CN}
    - {name: Weinan, country: CN}
    - {name: Welkom, country: ZA}
    - {name: Welland, country: CA}
    - {name: Wellingborough, country: GB}
    - {name: Wellington, country: NZ}
    - {name: Welwyn Garden City, country: GB}
    - {name: Wembley, country: GB}
    - {name: Wenchang, country: CN}
    - {name: Wenshan City, country: CN}
    - {name: Wenzhou, country: CN}
    - {name: Werribee, country: AU}
    - {name: West Albany, country: US}
    - {name: West Allis, country: US}
    - {name: West Bloomfield Township, country: US}
    - {name: West Bromwich, country: GB}
    - {name: West Coon Rapids, country: US}
    - {name: West Covina, country: US}
    - {name: West Des Moines, country: US}
    - {name: West End, country: CA}
    - {name: West Gulfport, country: US}
    - {name: West Hartford, country: US}
    - {name: West Hollywood, country: US}
    - {name: West Island, country: CC}
    - {name: West Jerusalem, country: IL}
    - {name: West Jordan, country: US}
    - {name: West Lynchburg, country: US}
    - {name: West Palm Beach, country: US}
    - {name: West Raleigh, country: US}
    - {name: West Ridge, country: US}
    - {name: West Town, country: US}
    - {name: West Valley City, country: US}
    - {name: West Vancouver, country: CA}
    - {name: Westland, country: US}
    - {name: Westminster, country: US}
    - {name: Weston-super-Mare, country: GB}
    - {name: Weybridge, country: GB}
    - {name: Weymouth, country: GB}
    - {name: Whalley, country: CA}
    - {name: Whanganui, country: NZ}
    - {name: Whangarei, country: NZ}
    - {name: Wheaton, country: US}
    - {name: Whitchurch-Stouffville, country: CA}
    - {name: White Plains, country: US}
    - {name: Whittier, country: US}
    - {name: Wichita, country: US}
    - {name: Wichita Falls, country: US}
    - {name: Widnes, country: GB}
    - {name: Wiesbaden, country: DE}
    - {name: Wigan, country: GB}
    - {name: Willenhall, country: GB}
    - {name: Willesden, country: GB}
    - {name: Willowdale, country: CA}
    - {name: Willowdale East, country: CA}
    - {name: Wilmington, country: US}
    - {name: Wimbledon, country: GB}
    - {name: Winchester, country: GB}
    - {name: Windhoek, country: NA}
    - {name: Winejok, country: SS}
    - {name: Winnipeg, country: CA}
    - {name: Winston-Salem, country: US}
    - {name: Woburn, country: CA}
    - {name: Wokingham, country: GB}
    - {name: Wollongong, country: AU}
    - {name: Wolverhampton, country: GB}
    - {name: Wong Tai Sin, country: HK}
    - {name: Woodbury, country: US}
    - {name: Woodland Hills, country: US}
    - {name: Woodstock, country: CA}
    - {name: Worcester, country: US}
    - {name: Worksop, country: GB}
    - {name: Wrexham, country: GB}
    - {name: Wrocław, country: PL}
    - {name: Wuhai, country: CN}
    - {name: Wuhan, country: CN}
    - {name: Wuhu, country: CN}
    - {name: Wuppertal, country: DE}
    - {name: Wuwei, country: CN}
    - {name: Wuxi, country: CN}
    - {name: Wuxue, country: CN}
    - {name: Wuzhong, country: CN}
    - {name: Wuzhou, country: CN}
    - {name: Wŏnju, aliases: [Wonju], country: KR}
    - {name: Wŏnsan, aliases: [Wonsan], country: KP}
    - {name: Xalapa de Enríquez, aliases: [Xalapa de Enriquez], country: MX}
    - {name: Xi'an, country: CN}
    - {name: Xiamen, country: CN}
    - {name: Xiangtan, country: CN}
    - {name: Xiangyang, country: CN}
    - {name: Xianning, country: CN}
    - {name: Xiantao, country: CN}
    - {name: Xianyang, country: CN}
    - {name: Xiaogan, country: CN}
    - {name: Xichang, country: CN}
    - {name: Xico, country: MX}
    - {name: Xilinhot, country: CN}
    - {name: Xingning, country: CN}
    - {name: Xingtai, country: CN}
    - {name: Xingyi, country: CN}
    - {name: Xining, country: CN}
    - {name: Xintai, country: CN}
    - {name: Xinxiang, country: CN}
    - {name: Xinyang, country: CN}
    - {name: Xinyi, country: CN}
    - {name: Xinyu, country: CN}
    - {name: Xinyuan, country: CN}
    - {name: Xinzhou, country: CN}
    - {name: Xizhi, country: TW}
    - {name: Xochimilco, country: MX}
    - {name: Xuancheng, country: CN}
    - {name: Xuanhua, country: CN}
    - {name: Xuchang, country: CN}
    - {name: Xuhui, country: CN}
    - {name: Xuzhou, country: CN}
    - {name: Xuân Lộc, aliases: [Xuan Loc], country: VN}
    - {name: Ya'an, country: CN}
    - {name: Yachiyo, country: JP}
    - {name: Yakima, country: US}
    - {name: Yakutsk, country: RU}
    - {name: Yamagata, country: JP}
    - {name: Yamato, country: JP}
    - {name: Yamoussoukro, country: CI}
    - {name: Yamuna Nagar, country: IN}
    - {name: Yan'an, country: CN}
    - {name: Yanbu, country: SA}
    - {name: Yancheng, country: CN}
    - {name: Yanghang, country: CN}
    - {name: Yangjiang, country: CN}
    - {name: Yangpu, country: CN}
    - {name: Yangquan, country: CN}
    - {name: Yangsan, country: KR}
    - {name: Yangshuo, country: CN}
    - {name: Yangzhou, country: CN}
    - {name: Yanji, country: CN}
    - {name: Yantai, country: CN}
    - {name: Yanzhou, country: CN}
    - {name: Yaounde, aliases: [Yaoundé], country: CM}
    - {name: Yaren, country: NR}
    - {name: Yaroslavl, country: RU}
    - {name: Yazd, country: IR}
    - {name: Yei, country: SS}
    - {name: Yekaterinburg, country: RU}
    - {name: Yenagoa, country: NG}
    - {name: Yeosu, country: KR}
    - {name: Yeovil, country: GB}
    - {name: Yerevan, country: AM}
    - {name: Yibin, country: CN}
    - {name: Yichang, country: CN}
    - {name: Yichun, country: CN}
    - {name: Yinchuan, country: CN}
    - {name: Yingkou, country: CN}
    - {name: Yingtan, country: CN}
    - {name: Yintai, country: CN}
    - {name: Yishun New Town, country: SG}
    - {name: Yiwu, country: CN}
    - {name: Yixing, country: CN}
    - {name: Yogyakarta, country: ID}
    - {name: Yokkaichi, country: JP}
    - {name: Yokohama, country: JP}
    - {name: Yokosuka, country: JP}
    - {name: Yola, country: NG}
    - {name: Yongchuan, country: CN}
    - {name: Yongji, country: CN}
    - {name: Yongkang, country: TW}
    - {name: Yongzhou, country: CN}
    - {name: Yonkers, country: US}
    - {name: Yorba Linda, country: US}
    - {name: Yoshkar-Ola, country: RU}
    - {name: Youngstown, country: US}
    - {name: Yuba City, country: US}
    - {name: Yuci, country: CN}
    - {name: Yuen Long, country: HK}
    - {name: Yuen Long San Hui, country: HK}
    - {name: Yueyang, country: CN}
    - {name: Yulin, country: CN}
    - {name: Yuma, country: US}
    - {name: Yuncheng, country: CN}
    - {name: Yunfu, country: CN}
    - {name: Yunlong, country: CN}
    - {name: Yunusobod, country: UZ}
    - {name: Yushu, country: CN}
    - {name: Yuzhno-Sakhalinsk, country: RU}
    - {name: Zabrze, country: PL}
    - {name: Zagazig, country: EG}
    - {name: Zagreb, country: HR}
    - {name: Zahedan, country: IR}
    - {name: Zamboanga, country: PH}
    - {name: Zango, country: AO}
    - {name: Zanjan, country: IR}
    - {name: Zanzibar, country: TZ}
    - {name: Zaozhuang, country: CN}
    - {name: Zapopan, country: MX}
    - {name: Zaporizhzhya, country: UA}
    - {name: Zaragoza, country: ES}
    - {name: Zarqa, country: JO}
    - {name: Zelenograd, country: RU}
    - {name: Zeytinburnu, country: TR}
    - {name: Zhabei, country: CN}
    - {name: Zhangjiagang, country: CN}
    - {name: Zhangjiajie, country: CN}
    - {name: Zhangjiakou, country: CN}
    - {name: Zhangye, country: CN}
    - {name: Zhangzhou, country: CN}
    - {name: Zhanjiang, country: CN}
    - {name: Zhaoqing, country: CN}
    - {name: Zhaotong, country: CN}
    - {name: Zhengding, country: CN}
    - {name: Zhengzhou, country: CN}
    - {name: Zhenjiang, country: CN}
    - {name: Zhongshan, country: CN}
    - {name: Zhongwei, country: CN}
    - {name: Zhoukou, country: CN}
    - {name: Zhoushan, country: CN}
    - {name: Zhu Cheng City, country: CN}
    - {name: Zhubei, country: TW}
    - {name: Zhucheng, country: CN}
    - {name: Zhuhai, country: CN}
    - {name: Zhumadian, country: CN}
    - {name: Zhuzhou, country: CN}
    - {name: Zhytomyr, country: UA}
    - {name: Zibo, country: CN}
    - {name: Zigong, country: CN}
    - {name: Ziguinchor, country: SN}
    - {name: Zinder, country: NE}
    - {name: Zitong, country: CN}
    - {name: Ziyang, country: CN}
    - {name: Zlatoust, country: RU}
    - {name: Zliten, country: LY}
    - {name: Zoucheng, country: CN}
    - {name: Zumpango, country: MX}
    - {name: Zunyi, country: CN}
    - {name: Águas Lindas de Goiás, aliases: [Aguas Lindas de Goias], country: BR}
    - {name: Álvaro Obregón, aliases: [Alvaro Obregon], country: MX}
    - {name: Århus, aliases: [Arhus], country: DK}
    - {name: Çankaya, aliases: [Cankaya], country: TR}
    - {name: Çiğli, aliases: [Cigli], country: TR}
    - {name: Çorlu, aliases: [Corlu], country: TR}
    - {name: Çorum, aliases: [Corum], country: TR}
    - {name: Ðà Lạt, aliases: [Ða Lat], country: VN}
    - {name: Ñuñoa, aliases: [Nunoa], country: CL}
    - {name: Ürümqi, aliases: [Urumqi], country: CN}
    - {name: Üsküdar, aliases: [Uskudar], country: TR}
    - {name: Āmol, aliases: [Amol], country: IR}
    - {name: Āsansol, aliases: [Asansol], country: IN}
    - {name: Điện Bàn, aliases: [Đien Ban], country: VN}
    - {name: Đống Đa, aliases: [Đong Đa], country: VN}
    - {name: İskenderun, aliases: [Iskenderun], country: TR}
    - {name: İzmit, aliases: [Izmit], country: TR}
    - {name: Łódź, aliases: [Łodz], country: PL}
    - {name: Ōita, aliases: [Oita], country: JP}
    - {name: Ōta, aliases: [Ota], country: JP}
    - {name: Ōtsu, aliases: [Otsu], country: JP}
    - {name: Şabyā, aliases: [Sabya], country: SA}
    - {name: Şanlıurfa, aliases: [Sanlıurfa], country: TR}
    - {name: Şişli, aliases: [Sisli], country: TR}
    - {name: Ţarţūs, aliases: [Tartus], country: SY}
    - {name: Ḩadā'iq al Qubbah, aliases: [Hada'iq al Qubbah], country: EG}
    - {name: Ḩalwān, aliases: [Halwan], country: EG}
    - {name: Ḩamāh, aliases: [Hamah], country: SY}
    - {name: Ḩayy Khildā, aliases: [Hayy Khilda], country: JO}
given_names:
  male: [Aamir, Abdulkarim, Abe, Abel, Abelard, Abner, Abram, Ace, Adair, Adger, Adlai, Adolf, Adolph, Adolpho,
    Adolphus, Adrick, Agamemnon, Aguinaldo, Aguste, Aharon, Ajai, Alaa, Alasdair, Albatros, Albrecht, Alden,
    Aldis, Aldo, Aldric, Aldrich, Aldus, Aldwin, Alec, Aleck, Aleks, Aleksandrs, Alf, Alfonse, Alfonzo, Alford,
    Algernon, Alic, Alister, Allah, Allan, Allin, Alonzo, Aloysius, Alphonso, Alston, Alton, Alvin, Alwin,
    Amadeus, Ambros, Ambrosi, Ambrosio, Ambrosius, Amery, Amory, Amos, Anatol, Anatollo, Andonis, Andrej,
    Andri, Andros, Andrus, Angelico, Angus, Ansel, Ansell, Anselm, Anson, Antin, Antone, Antoni, Antonino,
    Antonius, Antony, Anurag, Apollo, Apostolos, Aram, Archibald, Archibold, Archie, Archon, Archy, Arel,
    Ari, Arie, Aristotle, Arlo, Armando, Armond, Armstrong, Arne, Arnie, Arnoldo, Aron, Arron, Arther, Artie,
    Artur, Arvie, Arvin, Arvy, Ashish, Ashton, Aub, Aube, Aubert, Augie, August, Augusto, Augustus, Austen,
    Ave, Averell, Averill, Avery, Avi, Avraham, Avram, Avrom, Aylmer, Bailie, Baillie, Baily, Baird, Bancroft,
    Barbabas, Barclay, Bard, Barde, Barn, Barnabas, Barnabe, Barnaby, Barnard, Barnebas, Barnett, Barney,
    Barnie, Barny, Baron, Barret, Barri, Barris, Bartel, Barth, Barthel, Bartholemy, Bartholomeo, Bartholomeus,
    Bartholomew, Bartie, Bartlet, Bartolemo, Bartolomei, Bartolomeo, Barty, Bary, Basil, Batholomew, Bayard,
    Bealle, Bearnard, Beaufort, Beauregard, Bela, Benedict, Bengt, Benito, Benjamen, Benji, Benjie, Benjy,
    Benson, Bentley, Benton, Beowulf, Berchtold, Berk, Berke, Berkeley, Berkie, Berkley, Bernardo, Bertram,
    Bharat, Biff, Binky, Bjorne, Blaine, Blare, Blayne, Bogart, Bogdan, Boniface, Boyce, Boyd, Braden, Bradly,
    Brady, Brant, Brent, Bret, Brewster, Briggs, Brinkley, Brock, Broddie, Broddy, Broderic, Broderick, Brodie,
    Brody, Bronson, Bryon, Bubba, Buck, Bucky, Bud, Burl, Burnaby, Burt, Buster, Butch, Byram, Byron, Caesar,
    Caldwell, Calhoun, Calvin, Carleigh, Carlton, Carlyle, Carson, Carsten, Caspar, Casper, Chadd, Chaddie,
    Chaddy, Chadwick, Chaim, Chalmers, Chancey, Chanderjit, Chane, Chariot, Charleton, Charley, Charlton,
    Chas, Chaunce, Chauncey, Che, Chelton, Chen, Chester, Cheston, Chet, Chev, Chevalier, Chevy, Christ, Christiano,
    Christof, Christofer, Christorpher, Christos, Chrisy, Churchill, Clancy, Clarance, Clarence, Claudius,
    Claus, Clayborn, Clayborne, Claybourne, Clayton, Cleland, Clemens, Clemente, Cletus, Clifford, Clint,
    Clinten, Clive, Cob, Cobb, Cobbie, Cobby, Conan, Connolly, Conrad, Constantinos, Conway, Corby, Corky,
    Cornellis, Cortese, Corwin, Cosmo, Costa, Crawford, Creighton, Cristopher, Curt, Curtice, Cy, Cyrill,
    Cyrillus, Dabney, Dalton, Damian, Damon, Dane, Danie, Dante, Daren, Darian, Darien, Darin, Dario, Darius,
    Darrel, Darrell, Darrick, Darrin, Darth, Daryle, Davidde, Davie, Davin, Davon, Davoud, Davy, Dawson, Delbert,
    Delmar, Demetre, Demetri, Demetrius, Demosthenis, Derick, Derk, Derrek, Derrick, Derrin, Derrol, Derron,
    Deryl, Desmond, Desmund, Dewitt, Dexter, Dickie, Dillon, Dimitrios, Dimitris, Dimitrou, Dimitry, Dino,
    Dionysus, Dom, Domenic, Domenico, Dominic, Dominick, Donal, Donn, Douggie, Dougie, Douglass, Douglis,
    Dov, Drake, Dru, Dryke, Duane, Duffie, Dugan, Dunc, Dunstan, Durand, Durant, Durante, Durward, Dwain,
    Dwaine, Dwane, Dwayne, Dwight, Earle, Easton, Eben, Ebeneser, Ebenezer, Eberhard, Edgardo, Edmund, Edsel,
    Eduard, Edwin, Efram, Egbert, Elbert, Elden, Eldon, Eli, Elias, Elihu, Elijah, Eliot, Eliott, Elliot,
    Ellsworth, Ellwood, Elmer, Elmore, Elnar, Elric, Elroy, Elton, Elvin, Elvis, Elwin, Elwood, Elwyn, Ely,
    Emerson, Emil, Emmery, Emmet, Emmett, Emmit, Emmott, Emory, Ender, Engelbart, Engelbert, Englebart, Englebert,
    Enoch, Ephraim, Ephram, Ephrayim, Ephrem, Erasmus, Erastus, Erek, Erhard, Erhart, Erick, Erl, Ernie, Erny,
    Errol, Ervin, Erwin, Esau, Ethelbert, Ethelred, Euclid, Eugen, Ev, Evan, Everard, Everett, Ewan, Ewart,
    Ez, Ezechiel, Ezekiel, Ezra, Fabian, Fairfax, Farley, Fazeel, Felicio, Ferd, Ferdie, Ferdy, Fergus, Ferinand,
    Filbert, Filip, Filipe, Filmore, Finley, Fitz, Flem, Fleming, Flemming, Fletch, Fletcher, Flin, Flinn,
    Flint, Flipper, Fons, Fonsie, Fonz, Fonzie, Forbes, Forester, Forrest, Forrester, Forster, Fowler, Franklyn,
    Frazier, Frederich, Frederico, Frederik, Fredric, Fredrick, Freeman, Freemon, Friedric, Friedrick, Fulton,
    Gabe, Gabriello, Galen, Gamaliel, Gardiner, Gardner, Garey, Garfield, Garfinkel, Garold, Garp, Garret,
    Garrett, Garrot, Garrott, Garry, Garth, Garv, Garvey, Garvin, Garvy, Garwin, Garwood, Gaspar, Gasper,
    Gav, Gaven, Gavriel, Gearard, Geo, Geof, Geoffrey, Geoffry, Geraldo, Gere, Gerhardt, Gerold, Gerome, Gershom,
    Gershon, Gian, Giancarlo, Giavani, Gibb, Gideon, Giff, Giffard, Giffer, Giffie, Gifford, Giffy, Gil, Gilberto,
    Gilburt, Gino, Giordano, Giorgi, Giovanne, Giraud, Glynn, Godart, Goddard, Goddart, Godfree, Godfrey,
    Godfry, Godwin, Gomer, Goober, Gordan, Gordie, Graehme, Graeme, Graig, Granville, Gregg, Greggory, Gregor,
    Gregorio, Griff, Griswold, Grove, Grover, Guido, Gunner, Gustav, Gustavus, Guthrey, Guthry, Hadleigh,
    Hadley, Hadrian, Hagan, Hagen, Hailey, Hakeem, Hal, Hallam, Halvard, Hamel, Hamil, Hamish, Hamlen, Hamlet,
    Hammad, Hamnet, Han, Hanford, Hansel, Hanson, Harcourt, Hari, Harlan, Harland, Harlin, Harmon, Harrold,
    Hartwell, Harv, Harvie, Harwell, Hasheem, Hashim, Haskel, Haskell, Haydon, Hayes, Haywood, Heathcliff,
    Hebert, Helmuth, Hendrick, Henrique, Herb, Herbie, Herby, Hercule, Hercules, Herculie, Herman, Hermann,
    Hermon, Hermy, Hernando, Herold, Herrick, Hersch, Herschel, Hersh, Hershel, Hervey, Hew, Hewe, Hewet,
    Hewett, Hewie, Heywood, Hezekiah, Higgins, Hilbert, Hillard, Hillel, Hillery, Hilliard, Hilton, Hiralal,
    Hiram, Hiro, Hirsch, Hobart, Hollis, Homer, Horace, Horacio, Horatio, Horatius, Howie, Hoyt, Huey, Humbert,
    Humphrey, Hunter, Huntington, Huntlee, Huntley, Husain, Husein, Hy, Hyatt, Hyman, Hymie, Iago, Ichabod,
    Iggie, Iggy, Ignace, Ignacius, Ignatius, Ignaz, Ignazio, Immanuel, Ingamar, Ingelbert, Ingemar, Inglebert,
    Ingmar, Inigo, Irvin, Irvine, Irving, Irwin, Isaak, Isaiah, Ishmael, Isidore, Ivor, Izaak, Izak, Izzy,
    Jabez, Jae, Jakob, Jameson, Jamey, Janos, Janus, Jarrett, Jarvis, Jasper, Jeb, Jed, Jedediah, Jef, Jefferey,
    Jefferson, Jeffery, Jeffie, Jeffry, Jefry, Jehu, Jennings, Jephthah, Jerald, Jeramie, Jereme, Jeremiah,
    Jeremias, Jermain, Jermayne, Jerold, Jeromy, Jerri, Jerrold, Jerrome, Jervis, Jessee, Jessey, Jeth, Jethro,
    Jimbo, Jimmie, Joab, Johnathan, Johnathon, Johnnie, Johny, Jonah, Jonas, Jonathon, Jonny, Jordon, Jordy,
    Jory, Josephus, Joshuah, Josiah, Jotham, Jud, Judah, Judas, Judd, Judson, Jule, Julius, Justis, Kaiser,
    Kaleb, Kalil, Kalle, Kalman, Kalvin, Kam, Kane, Kareem, Karsten, Kaspar, Keefe, Keenan, Keene, Keil, Kelvin,
    Kelwin, Kendal, Kendrick, Kenn, Kenny, Kent, Kenton, Kermie, Kermit, Kevan, Kimball, Kimmo, Kincaid, Kingsley,
    Kingsly, Klee, Knox, Konrad, Kory, Kraig, Kristian, Kristopher, Kristos, Kurtis, Laird, Lamar, Lance,
    Lancelot, Langston, Laurance, Laurens, Lawerence, Lawson, Lawton, Lazare, Lazaro, Lazarus, Lazlo, Lefty,
    Leif, Leighton, Lem, Lemar, Lemmie, Lemmy, Lemuel, Len, Lenard, Lennie, Lenny, Leonardo, Leonerd, Leonhard,
    Leonidas, Leroy, Lester, Lev, Levi, Levon, Lew, Lex, Linoel, Linus, Lionello, Llewellyn, Lockwood, Lon,
    Lonny, Louie, Lovell, Lowell, Lucian, Lucio, Lucius, Ludvig, Luther, Lyle, Lyndon, Mac, Mace, Mack, Mackenzie,
    Madison, Mahmud, Maison, Manny, Marcello, Marcellus, Marchall, Marcio, Marilu, Marko, Markos, Marlin,
    Marlon, Marlow, Marlowe, Marmaduke, Mart, Martainn, Marten, Martino, Martyn, Marv, Marve, Marven, Marvin,
    Marwin, Mateo, Mathew, Matias, Matthaeus, Mattheus, Matthiew, Matthus, Mattias, Maurie, Maurits, Mauritz,
    Maury, Maxfield, Maximilian, Maximilien, Maxwell, Mayer, Maynard, Maynord, Meier, Meir, Melvin, Melvyn,
    Mendel, Mendie, Meredeth, Merell, Merill, Merlin, Merrel, Merrick, Merril, Merv, Mervin, Merwin, Meyer,
    Mic, Micah, Michail, Michale, Micheal, Micheil, Mickey, Mikael, Mikel, Mikey, Milo, Milt, Milton, Mischa,
    Mitchael, Mitchel, Moe, Mohamad, Moise, Moises, Moishe, Montague, Monte, Monty, Mordecai, Morley, Morly,
    Morrie, Morris, Morry, Morse, Mort, Morten, Mortie, Morton, Morty, Mose, Mugsy, Munmro, Munroe, Murdock,
    Myke, Myles, Mylo, Myron, Nahum, Napoleon, Natale, Nate, Nathanael, Nathanial, Nathaniel, Nathanil, Neale,
    Neall, Nealon, Nealson, Nealy, Ned, Neddie, Neddy, Neel, Nels, Nelsen, Nero, Neron, Nester, Nev, Nevil,
    Nevile, Neville, Nevin, Nevins, Newton, Niccolo, Nichols, Nickey, Nickolas, Nico, Niles, Nilson, Niven,
    Noach, Noam, Noble, Nolan, Noland, Normand, Normie, Northrop, Northrup, Norwood, Nunzio, Obadiah, Obadias,
    Oberon, Obie, Octavius, Odell, Odie, Odin, Odysseus, Olag, Olin, Olle, Orazio, Orbadiah, Oren, Orin, Orion,
    Orren, Orrin, Orson, Orton, Orville, Osbert, Osborn, Osbourn, Osgood, Osmond, Osmund, Ossie, Oswald, Oswell,
    Otes, Othello, Otho, Otis, Ozzie, Ozzy, Paco, Paddie, Paddy, Padraig, Pail, Palmer, Parke, Parnell, Parrnell,
    Parsifal, Partha, Pasquale, Pate, Patel, Paten, Patin, Paton, Patric, Patricio, Patrik, Pearce, Peirce,
    Pembroke, Penn, Penrod, Pepe, Pepillo, Pepito, Perceval, Percival, Percy, Petey, Petr, Peyter, Peyton,
    Philbert, Phillip, Phillipe, Phillipp, Phineas, Phip, Pierce, Pierson, Piggy, Pincas, Pinchas, Pincus,
    Pip, Plato, Poul, Praneetf, Prasun, Prent, Prentice, Prentiss, Prince, Pryce, Purcell, Putnam, Quent,
    Quiggly, Quigly, Quigman, Quillan, Quincey, Quincy, Quinlan, Quint, Quintin, Quinton, Quintus, Rab, Rabbi,
    Rabi, Rad, Rafe, Ragnar, Raimund, Rajeev, Raleigh, Ram, Ramsay, Ramsey, Rand, Randal, Randall, Randell,
    Randolf, Ransell, Ravil, Rawley, Raymund, Raymundo, Raynard, Rayner, Raynor, Redford, Redmond, Reece,
    Reed, Reg, Regen, Reggis, Reggy, Reginald, Reginauld, Reilly, Reinhold, Rem, Remington, Remus, Renado,
    Renaldo, Renard, Renato, Reube, Reuben, Reuven, Reynard, Reynold, Rhett, Ric, Ricard, Richardo, Richie,
    Richmond, Richy, Rickard, Rickey, Rik, Rinaldo, Ripley, Ritch, Ritchie, Roarke, Robb, Robbert, Rockwell,
    Rodd, Roddie, Roddy, Roderic, Roderich, Roderick, Roderigo, Rodge, Rodger, Rodney, Rodolfo, Rodolph, Rodrick,
    Rodrique, Rog, Roice, Rolando, Rolfe, Rolland, Rollin, Rollins, Rollo, Rolph, Roman, Romeo, Ronen, Roni,
    Roscoe, Roth, Rowland, Royce, Rube, Rubin, Ruddie, Ruddy, Rudie, Rudiger, Rudolfo, Rudolph, Rudyard, Rufe,
    Rufus, Ruperto, Russ, Russel, Rustie, Rustin, Rusty, Rutger, Rutherford, Rutledge, Rutter, Salem, Salomo,
    Salomon, Salomone, Salvidor, Sammie, Sampson, Samson, Samuele, Sancho, Sanderson, Sandor, Sandro, Sanson,
    Sansone, Sarge, Sargent, Saul, Sauncho, Saunder, Saunders, Saunderson, Sawyer, Sawyere, Sax, Saxe, Saxon,
    Sayer, Sayers, Sayres, Scarface, Schroeder, Schuyler, Scot, Scotti, Scottie, Seamus, Sebastiano, Selby,
    Sergent, Seymour, Shalom, Shamus, Shanan, Shannan, Shaughn, Shaw, Sheff, Sheffie, Sheffy, Shelden, Sheldon,
    Shelton, Shem, Shep, Shepherd, Shepperd, Sheridan, Sherlock, Sherlocke, Sherman, Sherwin, Sherwood, Sherwynd,
    Shlomo, Sholom, Shorty, Shumeet, Shurlock, Shurlocke, Shurwood, Si, Sid, Siddhartha, Sidnee, Sidney, Siegfried,
    Siffre, Sig, Sigfrid, Sigfried, Sigmund, Silas, Silvain, Silvan, Silvano, Silvanus, Silvester, Sim, Simeon,
    Simmonds, Sinclare, Sivert, Siward, Skell, Skelly, Skipp, Skipper, Skippie, Skippy, Skye, Skylar, Skyler,
    Sloan, Sloane, Sly, Smitty, Sol, Sollie, Solly, Solomon, Sparky, Spence, Spense, Spenser, Spiro, Spiros,
    Spud, Srinivas, Staffard, Staford, Stan, Standford, Stanfield, Stanislaw, Stanleigh, Stanly, Stanwood,
    Stavros, Stearn, Stearne, Steffen, Stephan, Stephanus, Sterne, Stevie, Stevy, Stew, Steward, Stig, Stillman,
    Stillmann, Stinky, Stirling, Stu, Sturgis, Sullivan, Sully, Sumner, Swen, Syd, Sylvan, Sylvester, Tab,
    Tabb, Taber, Tabor, Tad, Tadd, Taddeo, Taddeus, Tadeas, Tailor, Tait, Taite, Talbert, Tamas, Tan, Tann,
    Tanner, Tanney, Tannie, Tanny, Tarrance, Tarzan, Teador, Tedd, Tedie, Tedman, Tedmund, Tedrick, Temp,
    Templeton, Teodoor, Teodor, Teodorico, Teodoro, Terence, Terencio, Terrance, Terrel, Terrell, Terrence,
    Terrill, Thacher, Thad, Thaddeus, Thaddius, Thaddus, Thadeus, Thain, Thaine, Tharen, Thatch, Thatcher,
    Thaxter, Thayne, Thebault, Thedric, Thedrick, Theobald, Theodor, Theodoric, Theophyllus, Thom, Thor, Thorndike,
    Thornie, Thorny, Thorpe, Thorstein, Thorvald, Thurstan, Thurston, Tibold, Tiebold, Tiebout, Tiler, Timotheus,
    Tirrell, Tito, Titos, Titus, Tobiah, Tobias, Tobit, Tod, Toddie, Toddy, Tomas, Tome, Tomkin, Tomlin, Tonnie,
    Torin, Torr, Torrance, Torre, Torrence, Torrey, Torrin, Torry, Towney, Townie, Townsend, Towny, Traver,
    Travers, Tre, Tremain, Tremaine, Tremayne, Trent, Trenton, Trev, Trevar, Trever, Trey, Troy, Tuck, Tucker,
    Tuckie, Tucky, Tudor, Tulley, Tully, Ty, Tybalt, Tye, Tymon, Tymothy, Tynan, Tyrone, Tyrus, Tyson, Udale,
    Udall, Udell, Ugo, Ulberto, Uli, Ulick, Ulises, Ulric, Ulrick, Ulysses, Upton, Urbain, Urbano, Urbanus,
    Uri, Uriah, Uriel, Urson, Vachel, Vail, Valdemar, Vance, Vasilis, Vassili, Vassily, Vaughan, Vaughn, Venkat,
    Vergil, Vern, Verne, Vernen, Verney, Vernon, Vernor, Vibhu, Vic, Vick, Vilhelm, Vince, Vincents, Virge,
    Virgil, Virgilio, Vite, Vito, Vlad, Vladamir, Voltaire, Wadsworth, Wain, Waine, Wainwright, Waite, Waiter,
    Wald, Waldemar, Walden, Waldo, Waldon, Waleed, Wallache, Wallas, Walt, Walther, Warde, Ware, Waring, Warner,
    Wat, Waverley, Waverly, Waylan, Wayland, Waylen, Waylin, Waylon, Weber, Weidar, Weider, Welbie, Welby,
    Wendall, Wendel, Wendell, Wes, Weslie, Westbrook, Westbrooke, Westleigh, Westley, Weston, Weylin, Wheeler,
    Whit, Whitby, Wiatt, Wilber, Wilbert, Wilbur, Wilburn, Wilburt, Wilden, Wildon, Wilek, Wiley, Wilfred,
    Wilfrid, Willard, Willdon, Willey, Willis, Willmott, Wilmar, Wilmer, Wilt, Wilton, Windham, Winford, Winfred,
    Winifield, Winn, Winslow, Winston, Winthrop, Winton, Witold, Wittie, Wolfie, Wolfram, Wolfy, Woochang,
    Woodie, Woodman, Woodrow, Woody, Worden, Worthington, Wyatan, Wyatt, Wye, Wylie, Wyn, Wyndham, Wynton,
    Xenos, Xerxes, Xever, Ximenes, Ximenez, Xymenes, Yaakov, Yacov, Yanaton, Yance, Yancey, Yancy, Yank, Yankee,
    Yardley, Yehudi, Yigal, Yule, Zach, Zacharia, Zachariah, Zacharias, Zacharie, Zacherie, Zachery, Zack,
    Zackariah, Zak, Zalman, Zane, Zared, Zary, Zeb, Zebadiah, Zebedee, Zebulen, Zebulon, Zechariah, Zed, Zedekiah,
    Zeke, Zelig, Zerk, Zeus, Zippy, Zollie, Zolly, Zorro]
  female: [Abagael, Abagail, Abbe, Abbi, Abigael, Abigale, Abra, Acacia, Ada, Adah, Adaline, Adara, Addis,
    Adela, Adelice, Adelina, Adelind, Adella, Adelle, Adena, Adey, Adi, Adiana, Adina, Adora, Adore, Adoree,
    Adorne, Adrea, Adria, Adriaens, Adriane, Adrianna, Adrianne, Adriena, Adrienne, Aeriel, Aeriela, Aeriell,
    Ag, Agace, Agata, Agatha, Aggi, Aggie, Aggy, Agna, Agnella, Agnese, Agnesse, Agneta, Agnola, Agretha,
    Aida, Aidan, Aigneis, Aila, Aile, Ailee, Aileen, Ailene, Ailey, Aili, Ailina, Ailyn, Aime, Aimee, Aimil,
    Aina, Aindrea, Ainslee, Ainsley, Ainslie, Alaine, Alameda, Alana, Alanah, Alane, Alanna, Alayne, Albertina,
    Albertine, Albina, Alecia, Aleda, Aleece, Aleecia, Aleen, Alejandrina, Alena, Alene, Aleta, Alethea, Alexa,
    Alexandrina, Alexi, Alexia, Alexina, Alexine, Alfreda, Alia, Alica, Alicea, Alida, Alidia, Alina, Alis,
    Alisa, Alisha, Alissa, Alisun, Aliza, Alla, Alleen, Allegra, Allene, Alli, Allianora, Allina, Allis, Allissa,
    Allsun, Allyce, Allys, Allyson, Alma, Almeda, Almeria, Almeta, Almira, Almire, Aloise, Aloisia, Aloysia,
    Alpa, Alta, Althea, Alvera, Alvina, Alvinia, Alvira, Alyce, Alyda, Alys, Alysa, Alyse, Alysia, Alyson,
    Alyss, Alyssa, Amabel, Amabelle, Amalea, Amalee, Amaleta, Amalia, Amalie, Amalita, Amalle, Amandi, Amandie,
    Amandy, Amara, Amargo, Amberly, Ambrosia, Ambur, Ame, Amelia, Amelina, Ameline, Amelita, Ami, Amie, Amity,
    Ammamaria, Anabel, Anabella, Anabelle, Analiese, Analise, Anallese, Anallise, Anastasie, Anastassia, Anatola,
    Andee, Andi, Andra, Andreana, Andria, Andriana, Andriette, Andromache, Andromeda, Anestassia, Anet, Anett,
    Anetta, Anette, Ange, Angelia, Angelica, Angelina, Angeline, Angelita, Angelle, Angil, Angy, Ania, Anica,
    Anissa, Anita, Anitra, Anja, Anjanette, Anjela, Annabal, Annabel, Annabela, Annabell, Annabella, Annabelle,
    Annadiana, Annadiane, Annalee, Annaliese, Annalisa, Annalise, Annalyse, Annamari, Annamaria, Annamarie,
    Annecorinne, Anneliese, Annelise, Annetta, Anni, Annice, Annissa, Annmaria, Annmarie, Annnora, Annora,
    Anny, Anselma, Ansley, Anstice, Anthe, Anthea, Anthia, Antonetta, Antonia, Antonie, Antonietta, Antonina,
    Anya, Aphrodite, Appolonia, April, Aprilette, Ara, Arabel, Arabela, Arabele, Arabella, Arabelle, Arda,
    Ardath, Ardeen, Ardelia, Ardelis, Ardella, Ardelle, Arden, Ardene, Ardenia, Ardine, Ardis, Ardith, Ardra,
    Ardyce, Ardys, Ardyth, Aretha, Ariadne, Ariana, Arianne, Aridatha, Ariela, Ariella, Arielle, Arlana, Arlee,
    Arleen, Arlen, Arlena, Arlene, Arleta, Arleyne, Arlie, Arliene, Arlina, Arlinda, Arline, Arly, Arlyn,
    Arlyne, Aryn, Ashely, Ashlee, Ashleigh, Ashlen, Ashli, Ashlie, Ashly, Astra, Astrix, Atalanta, Athena,
    Athene, Atlante, Auberta, Aubine, Aubree, Aubrette, Aubrie, Aubry, Audi, Audie, Audra, Audre, Audrie,
    Audry, Audrye, Audy, Augusta, Augustina, Aura, Aurea, Aurel, Aurelea, Aurelia, Auria, Aurie, Aurilia,
    Aurlie, Auroora, Austina, Austine, Ava, Aveline, Averyl, Avie, Avis, Aviva, Avivah, Avril, Avrit, Ayn,
    Bab, Babara, Babette, Babita, Babs, Bambi, Bambie, Bamby, Barb, Barbabra, Barbaraanne, Barbe, Barbee,
    Barbette, Barbey, Barbi, Barbie, Barbra, Barby, Bari, Basia, Bathsheba, Batsheva, Bea, Beatrisa, Bebe,
    Becca, Becka, Becki, Beckie, Becky, Beilul, Beitris, Bekki, Bel, Belia, Belicia, Belinda, Belita, Bella,
    Bellamy, Bellanca, Belle, Bellina, Belva, Belvia, Bendite, Benedetta, Benedicta, Benedikta, Benetta, Benita,
    Benni, Benoite, Beret, Berget, Berna, Bernadene, Bernadina, Bernadine, Bernardina, Bernardine, Bernelle,
    Bernete, Bernetta, Bernette, Berni, Bernice, Bernita, Berny, Berri, Berrie, Berry, Berta, Berte, Bertha,
    Berti, Bertina, Bertine, Berty, Beryl, Beryle, Bess, Bessie, Bessy, Bethanne, Bethany, Bethena, Bethina,
    Betsey, Betsy, Betta, Bette, Betteann, Betteanne, Betti, Bettie, Bettine, Bettye, Beulah, Bev, Beverie,
    Beverlee, Beverlie, Bevvy, Bianca, Bianka, Biddy, Bidget, Billi, Binni, Binnie, Binny, Birdie, Birgitta,
    Blaire, Blakelee, Blakeley, Blanch, Blancha, Blanche, Blinni, Blinnie, Blinny, Bliss, Blisse, Blithe,
    Blondell, Blondelle, Blondie, Blondy, Blythe, Bobbette, Bobbi, Bobette, Bobina, Bobine, Bobinette, Bonita,
    Bonnee, Bonni, Bonny, Brana, Brandais, Brande, Brandea, Brandi, Brandice, Brandie, Brandise, Brea, Breanne,
    Brear, Bree, Breena, Bren, Brena, Brenda, Brenn, Brenna, Bria, Briana, Brianna, Brianne, Bridget, Bridgett,
    Bridgette, Bridie, Brier, Brietta, Brigid, Brigida, Brigit, Brigitta, Brina, Briney, Briny, Brit, Brita,
    Britaney, Britani, Briteny, Britney, Britni, Britta, Brittan, Britte, Brittney, Brunella, Brunhilda, Brunhilde,
    Bryana, Bryna, Brynn, Brynna, Brynne, Buffy, Bunni, Bunnie, Bunny, Burta, Cabrina, Cacilia, Cacilie, Caitlin,
    Caitrin, Calla, Calley, Calli, Callida, Callie, Cally, Calypso, Camala, Camel, Camella, Camellia, Cameo,
    Cami, Camile, Camilla, Cammi, Cammie, Candace, Candi, Candice, Candida, Candide, Candie, Candis, Candra,
    Cappella, Caprice, Cara, Caralie, Caren, Carena, Caresa, Caressa, Caresse, Cari, Caria, Carie, Caril,
    Carilyn, Carin, Carina, Cariotta, Carissa, Carita, Caritta, Carlee, Carleen, Carlen, Carlena, Carlene,
    Carley, Carli, Carlina, Carline, Carlisle, Carlita, Carlota, Carlotta, Carly, Carlye, Carlyn, Carlynn,
    Carlynne, Carma, Carmela, Carmelia, Carmelina, Carmelita, Carmella, Carmelle, Carmina, Carmita, Carmon,
    Caro, Carola, Carolan, Carolann, Carolee, Caroleen, Carolie, Carolin, Carolina, Caroljean, Carolyn, Carolyne,
    Carolynn, Caron, Carree, Carri, Carrissa, Carrol, Caryn, Casandra, Casi, Casia, Casie, Cassandra, Cassandre,
    Cassandry, Cassaundra, Cassey, Cassi, Cassie, Cassondra, Cassy, Catarina, Cate, Caterina, Catha, Catharina,
    Catharine, Cathe, Cathee, Catherin, Catherina, Cathi, Cathie, Cathleen, Cathlene, Cathrin, Cathrine, Cathryn,
    Cathy, Cathyleen, Cati, Catie, Catina, Catlaina, Catlee, Catlin, Catrina, Catriona, Caty, Cayla, Cecelia,
    Ceciley, Cecilla, Cecily, Ceil, Cele, Celene, Celesta, Celeste, Celestia, Celestina, Celestine, Celestyn,
    Celestyna, Celia, Celie, Celina, Celinda, Celinka, Celisse, Celle, Cesya, Chanda, Chandal, Chandra, Channa,
    Chantalle, Charil, Charin, Charis, Charissa, Charisse, Charita, Charla, Charlean, Charleen, Charlena,
    Charline, Charlot, Charlott, Charlotta, Charmain, Charmaine, Charmane, Charmian, Charmine, Charmion, Charo,
    Charyl, Chastity, Chelsae, Chelsea, Chelsey, Chelsie, Chelsy, Cher, Chere, Cherey, Cheri, Cherianne, Cherice,
    Cherida, Cherie, Cherilyn, Cherilynn, Cherin, Cherise, Cherlyn, Cherri, Cherrita, Chery, Cherye, Cheslie,
    Chiarra, Chickie, Chicky, Chiquita, Chloette, Chloris, Chriss, Chrissa, Chrissie, Christabel, Christabella,
    Christabelle, Christal, Christalle, Christan, Christean, Christel, Christen, Christi, Christiana, Christin,
    Christina, Christyna, Chrysa, Chrystal, Chryste, Chrystel, Ciara, Cicely, Cicily, Ciel, Cilka, Cinda,
    Cindee, Cindelyn, Cinderella, Cindi, Cindie, Cindra, Cinnamon, Cissie, Cissy, Clarabelle, Claresta, Clareta,
    Claretta, Clarette, Clarey, Clari, Claribel, Clarice, Clarie, Clarinda, Clarine, Clarisa, Clarissa, Clarita,
    Clary, Claudelle, Claudetta, Claudina, Clea, Clementia, Clementina, Clemmy, Cleo, Cleopatra, Clerissa,
    Cleva, Clio, Clo, Cloe, Cloris, Clotilda, Codee, Codi, Codie, Coleen, Colene, Coletta, Colleen, Collete,
    Collette, Colline, Colly, Concettina, Conchita, Concordia, Conney, Conni, Conny, Consolata, Constancia,
    Constancy, Constanta, Constantia, Constantina, Consuela, Consuelo, Cookie, Cora, Corabel, Corabella, Corabelle,
    Coraline, Coralyn, Cordelia, Cordelie, Cordey, Cordie, Cordula, Cordy, Coreen, Corella, Corena, Corenda,
    Corene, Coretta, Corette, Cori, Corie, Corilla, Corina, Corine, Corinna, Coriss, Corissa, Corliss, Corly,
    Cornela, Cornelia, Cornelle, Cornie, Corny, Correna, Correy, Corri, Corrianne, Corrina, Corrine, Corrinne,
    Corry, Cortney, Cosetta, Cosette, Courtenay, Cresa, Crissie, Crissy, Crista, Cristabel, Cristal, Cristen,
    Cristi, Cristie, Cristin, Cristine, Cristionna, Cristy, Crysta, Crystal, Crystie, Cyb, Cybal, Cybel, Cybelle,
    Cybil, Cybill, Cyndi, Cyndy, Cynthea, Cynthia, Cynthie, Cynthy, Dacey, Dacia, Dacie, Dacy, Dael, Daffi,
    Daffie, Dafna, Dahlia, Daile, Daisey, Daisi, Daisie, Daisy, Dalenna, Dalila, Daloris, Damara, Damaris,
    Damita, Danell, Danella, Danelle, Danette, Dania, Danica, Danice, Daniele, Daniella, Danika, Danila, Danit,
    Danita, Danna, Danni, Dannye, Danya, Danyelle, Danyette, Daphene, Daphna, Daphne, Dara, Darb, Darbie,
    Darcee, Darcey, Darci, Darcie, Darda, Dareen, Darell, Darelle, Dari, Darice, Darla, Darleen, Darlene,
    Darline, Darsey, Darsie, Darya, Daryn, Dasha, Dasi, Dasie, Dasya, Datha, Daune, Daveen, Daveta, Davida,
    Davina, Davine, Davita, Dawna, Dayle, Dayna, Dea, Deana, Deanna, Deanne, Deb, Debbi, Debbie, Debbra, Debby,
    Debee, Debera, Debi, Debor, Debora, Debra, Dede, Dedie, Dedra, Deeann, Deeanne, Deedee, Deena, Deerdre,
    Dehlia, Deidre, Deina, Deirdre, Delaney, Delcina, Delcine, Delia, Delila, Delilah, Delinda, Della, Delly,
    Delora, Delores, Deloria, Deloris, Delphina, Delphinia, Demeter, Demetra, Demetria, Dena, Deni, Denice,
    Denna, Denni, Denys, Denyse, Deonne, Desaree, Desdemona, Desirae, Desiree, Desiri, Deva, Devan, Devi,
    Devina, Devinne, Devondra, Devonna, Devonne, Devora, Di, Diahann, Dian, Diandra, Dianemarie, Diann, Dianna,
    Dianne, Diannne, Didi, Dido, Diena, Dierdre, Dina, Dinah, Dinnie, Dinny, Dione, Dionne, Dita, Dix, Dixie,
    Dode, Dodi, Dodie, Dody, Doe, Doll, Dolley, Dolli, Dollie, Dolly, Dolora, Dolorita, Doloritas, Dona, Donella,
    Donelle, Donetta, Donia, Donica, Donielle, Donnajean, Donnamarie, Donni, Dora, Doralia, Doralin, Doralyn,
    Doralynn, Doralynne, Dorcas, Doreen, Dorelia, Dorella, Dorelle, Dorena, Dorene, Doretta, Dorette, Dorey,
    Dori, Doria, Dorice, Dorie, Dorine, Dorisa, Dorise, Dorit, Dorita, Doro, Dorolice, Dorolisa, Dorotea,
    Doroteya, Dorothea, Dorree, Dorri, Dorrie, Dorris, Dorry, Dorthea, Dorthy, Dosi, Doti, Dotti, Dotty, Drea,
    Dulce, Dulcea, Dulci, Dulcia, Dulciana, Dulcie, Dulcine, Dulcinea, Dulcy, Dulsea, Dusty, Dyan, Dyana,
    Dyane, Dyann, Dyanna, Dyanne, Dyna, Dynah, Eada, Eadie, Eadith, Ealasaid, Eartha, Easter, Eba, Ebba, Ebonee,
    Ebony, Eda, Eddi, Ede, Edee, Edeline, Edi, Edin, Edita, Editha, Edithe, Ediva, Edna, Edwina, Edy, Edyth,
    Edythe, Effie, Eileen, Eilis, Eimile, Eirena, Elaina, Elaine, Elana, Elane, Elayne, Elberta, Elbertina,
    Elbertine, Eleanor, Eleanora, Eleanore, Electra, Elene, Eleni, Elenore, Eleonora, Elfie, Elfreda, Elfrida,
    Elfrieda, Elga, Elianora, Elianore, Elicia, Elinor, Elinore, Elisabet, Elisabetta, Elissa, Elita, Eliza,
    Elizabet, Elka, Ella, Elladine, Elle, Ellene, Ellette, Elli, Ellie, Ellissa, Elly, Ellyn, Ellynn, Elmira,
    Elna, Elnora, Elnore, Eloisa, Elonore, Elora, Elsa, Elsbeth, Elsey, Elsi, Elsie, Elsinore, Elspeth, Elsy,
    Elva, Elvera, Elvina, Elwina, Elwira, Elyn, Elyse, Elysha, Elysia, Elyssa, Ema, Emalee, Emalia, Emanuela,
    Emelda, Emelia, Emelina, Emeline, Emelita, Emelyne, Emera, Emilee, Emili, Emilia, Emiline, Emlyn, Emlynn,
    Emlynne, Emmalee, Emmaline, Emmalyn, Emmalynn, Emmalynne, Emmeline, Emmey, Emmi, Emmie, Emmye, Emogene,
    Emyle, Emylee, Endora, Engracia, Enid, Enrica, Enrichetta, Enrika, Enriqueta, Enya, Eolanda, Eolande,
    Eran, Erda, Erena, Erica, Ericha, Ericka, Erika, Erina, Erinn, Erinna, Erma, Ermengarde, Ermentrude, Ermina,
    Erminia, Erminie, Erna, Ernaline, Ernesta, Ernestine, Ertha, Eryn, Esma, Esmaria, Esmeralda, Esmerelda,
    Essa, Essie, Essy, Estel, Estele, Estell, Estella, Ester, Esther, Estrella, Estrellita, Ethel, Ethelda,
    Ethelin, Ethelind, Etheline, Ethelyn, Ethyl, Etta, Etti, Ettie, Etty, Eudora, Eugenia, Eugine, Eula, Eulalie,
    Eunice, Euphemia, Eustacia, Evaleen, Evangelia, Evangelin, Evangelina, Evangeline, Evania, Evanne, Eveleen,
    Evelina, Eveline, Evette, Evey, Evie, Evita, Evonne, Evvie, Evvy, Evy, Eyde, Eydie, Fabrianne, Fae, Faina,
    Fallon, Fanchette, Fanchon, Fancie, Fanechka, Fania, Fanni, Fannie, Fanya, Fara, Farand, Farica, Farra,
    Farrah, Farrand, Faun, Faunie, Faustina, Faustine, Fawn, Fawna, Fawne, Fawnia, Fay, Faydra, Faye, Fayette,
    Fayina, Fayre, Fayth, Faythe, Fedora, Felecia, Felicdad, Felicia, Felicity, Felicle, Felipa, Felisha,
    Felita, Feliza, Fenelia, Feodora, Ferdinanda, Ferdinande, Fern, Fernande, Fernandina, Ferne, Fey, Fiann,
    Fianna, Fidela, Fidelia, Fidelity, Fifi, Fifine, Filia, Filide, Filippa, Fina, Fionna, Fionnula, Fiorenze,
    Fleur, Fleurette, Flo, Flor, Florance, Flore, Florella, Florencia, Florentia, Florenza, Florette, Flori,
    Floria, Florice, Florie, Florina, Florinda, Floris, Florri, Florrie, Florry, Flory, Flossi, Flossie, Flossy,
    Fortuna, Francene, Frances, Francesmary, Francine, Francisca, Franciska, Francyne, Franni, Frannie, Franny,
    Frayda, Freda, Freddi, Fredelia, Frederica, Fredericka, Fredi, Fredia, Fredra, Fredrika, Freida, Frieda,
    Friederike, Fulvia, Gabbey, Gabbi, Gabbie, Gabey, Gabi, Gabie, Gabriella, Gabriellia, Gabrila, Gaby, Gae,
    Garnet, Garnette, Gavra, Gavrielle, Gayla, Gayleen, Gaylene, Gaynor, Gelya, Gen, Gena, Genevra, Genia,
    Genna, Genni, Gennie, Gennifer, Genny, Genovera, Genvieve, Georgeanna, Georgeanne, Georgena, Georgeta,
    Georgetta, Georgiamay, Georgiana, Georgianna, Georgianne, Georgina, Georgine, Gera, Geralda, Geraldina,
    Gerda, Gerhardine, Gerianna, Gerianne, Gerladina, Germana, Gerrie, Gerrilee, Gert, Gerta, Gerti, Gertie,
    Gertrud, Gertruda, Gertrude, Gertrudis, Gerty, Giacinta, Giana, Gianina, Gianna, Gigi, Gilberta, Gilberte,
    Gilbertina, Gilbertine, Gilda, Gillan, Gilli, Gillian, Gillie, Gilligan, Gilly, Gina, Ginelle, Ginevra,
    Ginni, Ginnie, Ginnifer, Ginny, Gipsy, Giralda, Gisella, Giselle, Gita, Gizela, Gladi, Gladis, Gladys,
    Gleda, Glenda, Glenine, Glenna, Glennie, Glennis, Glori, Gloriana, Gloriane, Glorianna, Glyn, Glynda,
    Glynis, Glynnis, Godiva, Goldarina, Goldi, Goldia, Goldie, Goldina, Goldy, Gracia, Gracie, Gratia, Gratiana,
    Grayce, Grazia, Gredel, Greer, Gretal, Grete, Gretel, Grethel, Gretna, Gretta, Grier, Griselda, Grissel,
    Guendolen, Guenevere, Guenna, Guglielma, Gui, Guillema, Guillemette, Guinevere, Guinna, Gunilla, Gunvor,
    Gusella, Gussi, Gussie, Gussy, Gusta, Gusti, Gustie, Gwen, Gwendolen, Gwendolin, Gwendolyn, Gweneth, Gwenette,
    Gwenn, Gwenneth, Gwenni, Gwennie, Gwenny, Gwenora, Gwenore, Gwyn, Gwyneth, Gwynne, Gypsy, Hadria, Hailee,
    Haily, Halette, Hali, Halie, Halimeda, Halli, Hallie, Hally, Hana, Hanni, Hannie, Hannis, Hanny, Harlene,
    Harli, Harlie, Harmonia, Harmonie, Harri, Harrie, Harriet, Harriett, Harrietta, Harriette, Harriot, Harriott,
    Hatti, Hattie, Hatty, Havivah, Hayley, Heda, Hedda, Heddi, Heddie, Hedi, Hedvig, Hedwig, Hedy, Heide,
    Heidie, Helaina, Helaine, Helena, Helge, Helise, Hellene, Helli, Helsa, Helyn, Hendrika, Henka, Henrieta,
    Henrietta, Henryetta, Hephzibah, Hermia, Hermina, Hermine, Herminia, Hermione, Herta, Hertha, Hester,
    Hesther, Hestia, Hetti, Hettie, Hetty, Hilarie, Hilda, Hildagard, Hildagarde, Hilde, Hildegaard, Hildegarde,
    Hildy, Hilliary, Hinda, Holley, Holli, Hollie, Hollyanne, Honoria, Horatia, Hortensia, Hulda, Hyacinth,
    Hyacintha, Hyacinthe, Hyacinthia, Hyacinthie, Hynda, Ianthe, Ibbie, Ibby, Idalia, Idalina, Idaline, Idell,
    Idelle, Idette, Ilana, Ileana, Ileane, Ilene, Ilise, Ilka, Illa, Ilona, Ilsa, Ilse, Ilysa, Ilyse, Ilyssa,
    Imelda, Imogen, Imogene, Imojean, Ina, Inci, Inesita, Inessa, Inez, Inga, Ingaberg, Ingaborg, Inge, Ingeberg,
    Ingeborg, Inger, Ingunna, Inna, Ioana, Iolande, Iolanthe, Iona, Iormina, Irena, Iris, Irita, Irma, Isabeau,
    Isabelita, Isabella, Isadora, Isahella, Iseabal, Isidora, Isis, Isobel, Issi, Issie, Issy, Ivett, Ivette,
    Ivie, Ivonne, Ivory, Ivy, Izabel, Izzi, Jacenta, Jacinta, Jacintha, Jacinthe, Jackelyn, Jacki, Jacklin,
    Jacklyn, Jackquelin, Jackqueline, Jaclin, Jaclyn, Jacquelin, Jacquelyn, Jacquelynn, Jacquenetta, Jacquenette,
    Jacquetta, Jacquette, Jacqui, Jacquie, Jacynth, Jada, Jade, Jaimie, Jaine, Jaleh, Jami, Jamima, Jammie,
    Jana, Janaya, Janaye, Jandy, Janean, Janeczka, Janeen, Janel, Janela, Janella, Janelle, Janene, Janenna,
    Janessa, Janeta, Janetta, Janette, Janeva, Janey, Jania, Janice, Janie, Janifer, Janina, Janis, Janith,
    Janka, Janna, Jannel, Jannelle, Janot, Jany, Jaquelin, Jaquelyn, Jaquenetta, Jaquenette, Jaquith, Jasmin,
    Jasmina, Jasmine, Jayme, Jaymee, Jayne, Jaynell, Jazmin, Jeana, Jeane, Jeanelle, Jeanette, Jeanie, Jeanine,
    Jeanna, Jeannie, Jehanna, Jelene, Jemie, Jemima, Jemimah, Jemmie, Jemmy, Jen, Jena, Jenda, Jenelle, Jenette,
    Jeni, Jenica, Jeniece, Jenifer, Jeniffer, Jenilee, Jenine, Jenn, Jenna, Jennee, Jennette, Jenni, Jennica,
    Jennie, Jennilee, Jennine, Jeraldine, Jeralee, Jeri, Jerrilee, Jerrilyn, Jerrine, Jerrylee, Jessa, Jessalin,
    Jessalyn, Jessamine, Jessamyn, Jesselyn, Jessi, Jessika, Jessy, Jewell, Jewelle, Jillana, Jillane, Jillayne,
    Jilleen, Jillene, Jilli, Jillian, Jillie, Jilly, Jinny, JoAnn, JoAnne, Joana, Joane, Joanie, Joann, Joanna,
    Joanne, Joannes, Jobey, Jobi, Jobie, Jobina, Joby, Jobye, Jobyna, Jocelin, Joceline, Jocelyn, Jodee, Joela,
    Joelie, Joell, Joella, Joellen, Joelly, Joellyn, Joelynn, Joete, Johanna, Johannah, Johnette, Johnna,
    Joice, Jojo, Jolee, Joleen, Jolene, Joletta, Joli, Jolie, Joline, Joly, Jolyn, Jolynn, Jonell, Joni, Jonie,
    Jonis, Jordain, Jordana, Jordanna, Jorey, Jori, Jorie, Jorrie, Jorry, Joscelin, Josee, Josefa, Joselyn,
    Josepha, Josephina, Josey, Josi, Josie, Joslyn, Josselyn, Josy, Jourdan, Joya, Joyan, Joyann, Joycelin,
    Joye, Joyous, Judi, Judie, Juditha, Judye, Julee, Juli, Juliana, Juliane, Juliann, Julianna, Julianne,
    Julienne, Juliet, Julieta, Julietta, Julina, Juline, Julissa, Julita, June, Junette, Junia, Junie, Junina,
    Justina, Jyoti, Kaari, Kacey, Kacie, Kacy, Kai, Kaia, Kaila, Kaile, Kailey, Kaitlin, Kaitlyn, Kaitlynn,
    Kaja, Kakalina, Kala, Kaleena, Kali, Kalie, Kalila, Kalina, Kalinda, Kalindi, Kalli, Kally, Kameko, Kamila,
    Kamilah, Kamillah, Kandace, Kandy, Kania, Kanya, Kara, Karalee, Karalynn, Kare, Karee, Karena, Kari, Karia,
    Karie, Karil, Karilynn, Karina, Kariotta, Karisa, Karissa, Karita, Karla, Karlee, Karleen, Karlen, Karlene,
    Karlie, Karlotta, Karlotte, Karly, Karlyn, Karmen, Karna, Karol, Karola, Karole, Karolina, Karoline, Karoly,
    Karon, Karrah, Karrie, Karry, Kary, Karyl, Karylin, Karyn, Kasey, Kass, Kassandra, Kassey, Kassi, Kassia,
    Kassie, Kaster, Kat, Kata, Katalin, Katee, Katerina, Katerine, Katey, Kath, Katha, Katharina, Katharine,
    Katharyn, Kathe, Katheleen, Katherina, Katherine, Katheryn, Kathi, Kathie, Kathlene, Kathlin, Kathrine,
    Kathryn, Kathryne, Kathy, Kathye, Kati, Katina, Katine, Katinka, Katleen, Katlin, Katrina, Katrine, Katrinka,
    Katti, Kattie, Katuscha, Katusha, Katy, Katya, Kaycee, Kayla, Kayle, Kaylee, Kayley, Kaylil, Kaylyn, Keeley,
    Keelia, Keely, Kelcey, Kelci, Kelcie, Kelcy, Kelila, Kelli, Kellia, Kellie, Kellina, Kellsie, Kellyann,
    Kelsi, Kelsy, Kendra, Kendre, Kenna, Keren, Keri, Keriann, Kerianne, Kerri, Kerrie, Kerrill, Kerrin, Kerstin,
    Kesley, Keslie, Kessia, Kessiah, Ketti, Kettie, Ketty, Kevina, Kevyn, Ki, Kia, Kiah, Kial, Kiele, Kiersten,
    Kikelia, Kiley, Kimberlee, Kimberley, Kimberli, Kimberlyn, Kimbra, Kimmi, Kimmie, Kimmy, Kinna, Kipp,
    Kippie, Kippy, Kira, Kirbee, Kirbie, Kiri, Kirsteni, Kirsti, Kirstie, Kirstin, Kirstyn, Kissee, Kissiah,
    Kissie, Kitti, Kittie, Kitty, Kizzee, Kizzie, Klara, Klarika, Klarrisa, Konstance, Konstanze, Koo, Kora,
    Koral, Koralle, Kordula, Kore, Korella, Koren, Koressa, Kori, Korie, Korney, Korrie, Korry, Kourtney,
    Krissie, Krissy, Krista, Kristal, Kristan, Kriste, Kristel, Kristen, Kristi, Kristien, Kristin, Kristina,
    Kristine, Kristy, Kristyn, Krysta, Krystal, Krystalle, Krystle, Krystyna, Kyla, Kylen, Kylie, Kylila,
    Kylynn, Kym, Kynthia, Kyrstin, La, Lacee, Lacey, Lacie, Lacy, Ladonna, Laina, Lainey, Lana, Lanette, Laney,
    Lani, Lanie, Lanita, Lanna, Lanni, Laraine, Larina, Larine, Larissa, Laryssa, Latashia, Latia, Latisha,
    Latrena, Latrina, Lauraine, Laural, Lauralee, Lauree, Laureen, Laurel, Laurella, Laurena, Lauretta, Laurette,
    Lauri, Laurianne, Laurice, Lauryn, Lavena, Laverna, Laverne, Lavina, Lavinia, Lavinie, Layne, Layney,
    Leah, Leandra, Leann, Leanna, Leanne, Leanor, Leanora, Lebbie, Leda, LeeAnn, Leeann, Leeanne, Leela, Leelah,
    Leena, Leesa, Leese, Legra, Leia, Leiah, Leigha, Leilah, Leisha, Lela, Lelah, Lelia, Lena, Lenee, Lenette,
    Lenka, Lenna, Lenora, Lenore, Leodora, Leoine, Leola, Leoline, Leona, Leonanie, Leone, Leonelle, Leonora,
    Leonore, Leontine, Leontyne, Leora, Leorah, Leshia, Lesli, Lesly, Lesya, Leta, Lethia, Leticia, Letisha,
    Letitia, Letta, Letti, Lettie, Letty, Leyla, Lezlie, Lia, Lian, Liana, Liane, Lianna, Lianne, Lib, Libbey,
    Libbi, Libbie, Libby, Licha, Lida, Lidia, Lil, Lila, Lilah, Lilas, Lilia, Lilias, Lilith, Lilla, Lilli,
    Lillian, Lillis, Lilllie, Lilly, Lily, Lilyan, Lina, Lindi, Lindie, Lindsy, Linea, Linell, Linet, Linette,
    Linn, Linnea, Linnell, Linnet, Linnie, Linzy, Liora, Liorah, Lira, Lisabeth, Lisandra, Lisbeth, Lisetta,
    Lisette, Lisha, Lishe, Lissa, Lissi, Lissie, Lissy, Lita, Liuka, Livia, Liza, Lizabeth, Lizbeth, Lizette,
    Lizzie, Lizzy, Loella, Lois, Loise, Lola, Lolande, Loleta, Lolita, Lolly, Lona, Lonee, Loni, Lonna, Lonni,
    Lora, Lorain, Loraine, Loralee, Loralie, Loralyn, Loree, Loreen, Lorelei, Lorelle, Lorena, Lorene, Lorenza,
    Loretta, Lorettalorna, Lorette, Lori, Loria, Lorianna, Lorianne, Lorie, Lorilee, Lorilyn, Lorinda, Lorine,
    Lorita, Lorna, Lorraine, Lorrayne, Lorri, Lorrin, Lory, Lotta, Lotte, Lotti, Lottie, Lotty, Louella, Louisa,
    Louisette, Luana, Luanna, Luci, Luciana, Lucila, Lucilia, Lucille, Lucina, Lucinda, Lucine, Lucita, Lucretia,
    Luella, Luelle, Luise, Lula, Lulita, Lulu, Lura, Lurette, Lurleen, Lurlene, Lurline, Lusa, Lust, Lyda,
    Lydia, Lynda, Lynde, Lyndel, Lyndell, Lyndsay, Lyndsey, Lyndsie, Lyndy, Lynea, Lynelle, Lynett, Lynette,
    Lynna, Lynne, Lynnea, Lynnell, Lynnelle, Lynnet, Lynnett, Lynnette, Lynsey, Lysandra, Lyssa, Mab, Mabel,
    Mabelle, Mable, Mada, Madalena, Madalyn, Maddalena, Maddi, Madel, Madelaine, Madelena, Madelene, Madelin,
    Madelina, Madeline, Madella, Madelle, Madelon, Madelyn, Madge, Madlen, Madlin, Madona, Madonna, Mady,
    Mae, Maegan, Mag, Magda, Magdaia, Magdalen, Magdalena, Magdalene, Maggee, Maggi, Maggie, Maggy, Magna,
    Mahala, Mahalia, Maia, Maible, Maiga, Mair, Maire, Mairead, Maisey, Maisie, Mala, Malanie, Malcah, Malena,
    Malia, Malina, Malinda, Malinde, Malissa, Malissia, Malka, Malkah, Mallissa, Mallorie, Mallory, Malorie,
    Malory, Malva, Malvina, Malynda, Mame, Mamie, Manda, Mandi, Mandie, Mandy, Manya, Mara, Marabel, Marcela,
    Marcelia, Marcella, Marcellina, Marcelline, Marchelle, Marci, Marcia, Marcie, Marcile, Marcille, Marcy,
    Mareah, Maren, Marena, Maressa, Marga, Margalit, Margalo, Margareta, Margarete, Margaretha, Margarethe,
    Margaretta, Margarette, Marge, Margeaux, Margery, Marget, Margette, Margi, Margie, Margit, Marglerite,
    Margret, Margurite, Margy, Mari, Mariann, Marianna, Maribel, Maribelle, Maribeth, Marice, Maridel, Marieann,
    Mariejeanne, Mariel, Mariele, Mariellen, Mariette, Marigold, Marijo, Marika, Marilee, Marilin, Marillin,
    Marilyn, Marin, Marinna, Mariquilla, Maris, Marisa, Mariska, Marissa, Marit, Marita, Maritsa, Mariya,
    Marj, Marje, Marji, Marjie, Marjory, Marjy, Marketa, Marla, Marlane, Marleah, Marlee, Marleen, Marlena,
    Marley, Marlie, Marline, Marlyn, Marna, Marne, Marney, Marni, Marnia, Marnie, Marquita, Marrilee, Marris,
    Marrissa, Marsha, Marsiella, Martelle, Martguerita, Martha, Marthena, Marti, Martica, Martita, Martynne,
    Marya, Maryangelyn, Maryann, Maryanna, Maryanne, Marybelle, Marybeth, Maryellen, Maryjane, Maryjo, Maryl,
    Marylee, Marylin, Marylinda, Marylou, Marylynne, Maryrose, Marys, Marysa, Masha, Matelda, Mathilda, Matilda,
    Matilde, Maude, Maudie, Maura, Maure, Maureen, Maureene, Maurene, Maurine, Maurita, Mavis, Mavra, Maxi,
    Maxine, Maxy, Maya, Maybelle, Mayda, Maye, Meagan, Meaghan, Meara, Mechelle, Meg, Megen, Meggan, Meggi,
    Meggie, Meggy, Meghann, Mehetabel, Meira, Mela, Melamie, Melantha, Melany, Melba, Melesa, Melessa, Melicent,
    Melina, Melinda, Melinde, Melisa, Melisande, Melisandra, Melisenda, Melisent, Melisse, Melita, Melitta,
    Mella, Melli, Mellicent, Mellie, Mellisa, Mellisent, Mellissa, Melloney, Melly, Melodee, Melodie, Melody,
    Melonie, Melony, Melosa, Melva, Mercedes, Merci, Mercie, Meredithe, Meridel, Meridith, Meriel, Merilee,
    Merilyn, Meris, Merissa, Merl, Merla, Merlina, Merline, Merna, Merola, Merralee, Merridie, Merrie, Merrielle,
    Merrile, Merrilee, Merrili, Merrily, Mersey, Micaela, Michaela, Michaelina, Michaeline, Michaella, Michelina,
    Michell, Micki, Midge, Mignon, Mignonne, Miguela, Miguelita, Mikako, Mildred, Mildrid, Milena, Milicent,
    Milissent, Milka, Milli, Millie, Millisent, Milly, Milzie, Mimi, Min, Mina, Minda, Mindy, Minerva, Minetta,
    Minette, Minna, Minni, Minnie, Minny, Minta, Miquela, Mira, Mirabel, Mirabella, Mirabelle, Miran, Miranda,
    Mireielle, Mirella, Mirelle, Miriam, Mirilla, Mirna, Misha, Missie, Missy, Misti, Misty, Mitra, Mitzi,
    Mmarianne, Modesta, Modestia, Modestine, Moina, Moira, Moll, Mollee, Molli, Mollie, Monah, Mora, Moreen,
    Morena, Morgana, Morganica, Morganne, Morgen, Moria, Morissa, Morna, Moselle, Moya, Moyna, Moyra, Mozelle,
    Mufi, Mufinella, Muire, Mureil, Murial, Myna, Myra, Myrah, Myranda, Myrilla, Myrle, Myrlene, Myrna, Myrta,
    Myrtia, Myrtice, Myrtie, Myrtle, Nada, Nadean, Nadeen, Nadiya, Nady, Nadya, Nalani, Nan, Nana, Nananne,
    Nance, Nancee, Nancey, Nanci, Nancie, Nanete, Nanette, Nani, Nanice, Nanine, Nannette, Nanni, Nannie,
    Nanon, Naoma, Nara, Nari, Nariko, Nata, Natala, Natalee, Natalie, Natalina, Nataline, Natassia, Nathalia,
    Natka, Natty, Neala, Neda, Nedda, Nedi, Neely, Neila, Neile, Neilla, Neille, Nela, Nelia, Nelie, Nell,
    Nelle, Nelli, Nellie, Nena, Nerissa, Nerita, Nert, Nerta, Nerte, Nerti, Nertie, Nerty, Nessa, Nessi, Nessie,
    Nessy, Nesta, Netta, Netti, Nettie, Nettle, Netty, Nevsa, Neysa, Nichol, Nicholle, Nicki, Nicolea, Nicolette,
    Nicoli, Nicolina, Nicoline, Nicolle, Nidia, Nikkie, Nikoletta, Nikolia, Nina, Ninetta, Ninette, Ninnetta,
    Ninnette, Ninon, Nisa, Nissa, Nisse, Nissie, Nissy, Nita, Nixie, Noami, Noelani, Noell, Noella, Noellyn,
    Noelyn, Noemi, Nola, Nolana, Nolie, Nollie, Nomi, Nona, Nonah, Noni, Nonie, Nonna, Nonnah, Nora, Norah,
    Norean, Noreen, Norene, Norina, Norine, Norma, Norri, Norrie, Norry, Nova, Novelia, Nydia, Nyssa, Octavia,
    Odele, Odelia, Odelinda, Odella, Odelle, Odetta, Odilia, Odille, Ofelia, Ofella, Ofilia, Ola, Olenka,
    Olia, Olimpia, Olive, Olivette, Olivie, Oliy, Olly, Olva, Olwen, Olympe, Olympia, Olympie, Ondrea, Oneida,
    Onida, Onlea, Oona, Opal, Opalina, Opaline, Ophelia, Ora, Oralee, Oralia, Oralie, Oralla, Oralle, Orel,
    Orelee, Orelia, Orelie, Orella, Orelle, Oreste, Oriana, Orly, Orsa, Orsola, Ortensia, Otha, Othelia, Othella,
    Othilia, Othilie, Ottilie, Pacifica, Pam, Pamelina, Pamella, Pammi, Pammie, Pammy, Pandora, Pansie, Pansy,
    Paolina, Parwane, Patrica, Patrizia, Patti, Pauletta, Pauli, Paulie, Paulina, Paulita, Pauly, Pavia, Pavla,
    Pearl, Pearla, Pearle, Pearline, Peg, Pegeen, Peggi, Peggie, Peggy, Penelopa, Penni, Pepi, Pepita, Peri,
    Peria, Perl, Perla, Perle, Perri, Persis, Peta, Petrina, Petronella, Petronia, Petronilla, Petronille,
    Petunia, Phaedra, Phaidra, Phebe, Phedra, Phelia, Philipa, Philippa, Philis, Phillida, Phillie, Phillis,
    Philly, Philomena, Phoebe, Phylis, Phyllida, Phyllis, Phyllys, Phylys, Pia, Pier, Pierette, Pietra, Piper,
    Pippa, Pippy, Polly, Pollyanna, Poppy, Portia, Pris, Prisca, Priscella, Priscilla, Prissie, Pru, Prudence,
    Prudi, Prudy, Prue, Prunella, Queada, Queenie, Querida, Quinta, Quintana, Quintilla, Quintina, Rachael,
    Rachele, Rachelle, Rae, Raf, Rafa, Rafaela, Rafaelia, Rafaelita, Ragnhild, Rahal, Rahel, Raina, Raine,
    Rakel, Ralina, Ramona, Ramonda, Rana, Randa, Randee, Randene, Ranee, Rani, Ranice, Ranique, Ranna, Raphaela,
    Raquela, Rasia, Rasla, Raychel, Raye, Rayna, Raynell, Rayshell, Reba, Rebbecca, Rebe, Rebeca, Rebecka,
    Rebeka, Rebekah, Rebekkah, Ree, Reeba, Reena, Reeta, Reeva, Reggi, Reiko, Reina, Reine, Rena, Renae, Renata,
    Renel, Renell, Renelle, Renie, Rennie, Reta, Retha, Revkah, Reyna, Rheba, Rheta, Rhetta, Rhiamon, Rhianna,
    Rhianon, Rhoda, Rhodia, Rhodie, Rhody, Rhona, Rhonda, Riane, Riannon, Rianon, Rica, Ricca, Rici, Riki,
    Rina, Risa, Rissa, Rita, Rivalee, Rivi, Rivkah, Rivy, Roana, Roanna, Roanne, Robbi, Robbin, Robby, Robbyn,
    Robena, Robenia, Robina, Robinet, Robinett, Robinetta, Robinette, Robinia, Robyn, Roch, Rochell, Rochella,
    Rochelle, Rochette, Roda, Rodi, Rodie, Rodina, Romola, Romona, Romonda, Romy, Rona, Ronalda, Ronda, Ronica,
    Ronna, Ronni, Ronnica, Roobbie, Rora, Rori, Rorie, Ros, Rosabel, Rosabella, Rosabelle, Rosaleen, Rosalia,
    Rosalie, Rosalind, Rosalinda, Rosalinde, Rosaline, Rosalyn, Rosalynd, Rosamond, Rosamund, Rosana, Rosanna,
    Rosanne, Rosario, Roseann, Roseanna, Roseanne, Roselia, Roselin, Roseline, Rosella, Roselle, Roselyn,
    Rosemaria, Rosemarie, Rosemary, Rosemonde, Rosene, Rosetta, Rosette, Roshelle, Rosie, Rosina, Rosita,
    Roslyn, Rosmunda, Rosy, Rowena, Roxana, Roxane, Roxanna, Roxanne, Roxi, Roxie, Roxine, Roxy, Roz, Rozalie,
    Rozalin, Rozamond, Rozanna, Rozanne, Roze, Rozele, Rozella, Rozelle, Rozina, Rubetta, Rubi, Rubia, Rubie,
    Rubina, Ruella, Ruperta, Ruthann, Ruthanne, Ruthe, Ruthi, Ruthie, Ruthy, Ryann, Rycca, Saba, Sabina, Sabra,
    Sada, Sadella, Sadie, Sallee, Salli, Sallie, Sallyann, Sallyanne, Salome, Samantha, Samaria, Samuela,
    Samuella, Sande, Sandi, Sandie, Sandye, Sapphira, Sapphire, Sara, Saraann, Sarajane, Saree, Sarena, Sarene,
    Sarette, Sari, Sarina, Sarine, Sarita, Sashenka, Saudra, Savina, Scarlet, Scarlett, Seana, Secunda, Seka,
    Sela, Selena, Selene, Selestina, Selia, Selie, Selina, Selinda, Seline, Sella, Selle, Selma, Sena, Sephira,
    Serene, Shaina, Shalna, Shalne, Shamit, Shana, Shanda, Shandee, Shandie, Shandra, Shandy, Shani, Shanie,
    Shanna, Shannah, Shannen, Shanon, Shanta, Shantee, Shara, Sharai, Shari, Sharia, Sharie, Sharity, Sharl,
    Sharla, Sharleen, Sharlene, Sharline, Sharna, Sharona, Sharra, Sharron, Sharyl, Shauna, Shawna, Shawnee,
    Shayla, Shaylah, Shaylyn, Shaylynn, Shayna, Sheba, Sheela, Sheelagh, Sheelah, Sheena, Sheeree, Sheila,
    Sheilah, Sheilakathryn, Shel, Shela, Shelagh, Shelba, Shelbi, Shelia, Shelli, Shellie, Shelly, Shena,
    Sher, Sheree, Sheri, Sherie, Sheril, Sherill, Sherilyn, Sherline, Sherri, Sherrie, Sherry, Sherye, Shina,
    Shir, Shira, Shirah, Shirl, Shirlee, Shirleen, Shirlene, Shirline, Shoshana, Shoshanna, Shoshie, Siana,
    Sianna, Sib, Sibbie, Sibby, Sibeal, Sibel, Sibella, Sibelle, Sibilla, Sibley, Sibylla, Sibylle, Sidoney,
    Sidonia, Sidonnie, Sile, Sileas, Silvana, Silvie, Simona, Simonette, Simonne, Sindee, Sinead, Sioux, Siouxie,
    Sisely, Sisile, Sissie, Sissy, Sofie, Sondra, Sonja, Sonni, Sonnnie, Sonya, Sophey, Sophi, Sophia, Sophronia,
    Sorcha, Sosanna, Stace, Stacee, Stacey, Staci, Stacia, Stacie, Stafani, Starla, Starlene, Starlin, Stefa,
    Stefania, Stefanie, Steffane, Steffie, Stella, Stepha, Stephana, Stephani, Stephannie, Stephenie, Stephi,
    Stephie, Stephine, Stesha, Stevana, Stevena, Stoddard, Stormi, Stormie, Suellen, Sukey, Suki, Sula, Sunshine,
    Susanetta, Susann, Susanna, Susannah, Susette, Susi, Susie, Sussi, Susy, Suzan, Suzann, Suzanna, Suzetta,
    Suzette, Suzi, Suzie, Suzy, Suzzy, Sybil, Sybila, Sybilla, Sybille, Sybyl, Sydel, Sydelle, Sylvia, Tabatha,
    Tabbatha, Tabbi, Tabbitha, Tabina, Tabitha, Taffy, Talia, Tallia, Talya, Talyah, Tamar, Tamarah, Tamarra,
    Tamera, Tami, Tamiko, Tamma, Tammara, Tammi, Tamra, Tana, Tandi, Tandie, Tani, Tania, Tansy, Tanya, Tara,
    Tarah, Tarra, Tarrah, Taryn, Tasha, Tasia, Tatiania, Tatum, Tawnya, Tawsha, Teane, Tedda, Teddi, Tedi,
    Tedra, Teena, Tella, Teodora, Tera, TeresaAnne, Terese, Teresina, Teresita, Teressa, Teri, Teriann, Terina,
    Terra, Terrianne, Terrie, Terrye, Tersina, Teryl, Terza, Tess, Tessa, Tessi, Tessie, Tessy, Thalia, Thea,
    Theada, Theadora, Theda, Thekla, Thelma, Theodora, Theodosia, Theresina, Theresita, Theressa, Therine,
    Thia, Thomasa, Thomasin, Thomasina, Thomasine, Tia, Tiana, Tiena, Tierney, Tiertza, Tiff, Tiffani, Tiffanie,
    Tiffany, Tiffi, Tiffie, Tiffy, Tilda, Tildi, Tildie, Tildy, Tillie, Tilly, Timi, Timmi, Timothea, Tine,
    Tiphani, Tiphanie, Tiphany, Tish, Tisha, Tobey, Tobi, Tobye, Toinette, Toma, Tomasina, Tomasine, Tomi,
    Tomiko, Tommi, Toni, Tonia, Tonie, Tonya, Tootsie, Tori, Torie, Torrie, Tova, Tove, Tracee, Traci, Trenna,
    Tresa, Trescha, Tressa, Tricia, Trina, Trish, Trisha, Trista, Trix, Trixi, Trixie, Trixy, Truda, Trude,
    Trudey, Trudi, Trudie, Trudy, Trula, Tuesday, Twila, Twyla, Tybi, Tybie, Tyne, Ula, Ulla, Ulrica, Ulrika,
    Umeko, Ursa, Ursala, Ursola, Ursulina, Ursuline, Uta, Valaree, Valaria, Valeda, Valene, Valenka, Valentia,
    Valera, Valeria, Valerye, Valida, Valina, Valli, Vallie, Vally, Valma, Valry, Vanda, Vania, Vanna, Vanni,
    Vannie, Vanny, Vanya, Veda, Velma, Velvet, Vena, Venita, Veradis, Vere, Verena, Verene, Veriee, Verile,
    Verina, Verine, Verla, Verna, Vernice, Veronika, Veronike, Vi, Vicki, Vickie, Vicky, Vida, Viki, Vikki,
    Vikkie, Vikky, Vilhelmina, Vilma, Vina, Vinita, Vinni, Viola, Violante, Viole, Violetta, Virgina, Vita,
    Vitia, Vitoria, Vittoria, Viv, Viva, Vivi, Vivia, Vivian, Viviana, Vivianna, Vivianne, Vivie, Vivien,
    Viviene, Vivienne, Viviyan, Vivyan, Vivyanne, Vonni, Vonnie, Vonny, Waly, Wanda, Wandie, Wandis, Waneta,
    Wenda, Wendeline, Wendi, Wendie, Wenona, Wenonah, Wileen, Wilhelmine, Wilie, Willa, Willabella, Willamina,
    Willetta, Willette, Willow, Willyt, Wilma, Wilmette, Wilona, Wilone, Wilow, Wini, Winifred, Winna, Winnah,
    Winne, Winni, Winnifred, Winona, Winonah, Wren, Wrennie, Wylma, Wynne, Wynnie, Wynny, Xaviera, Xena, Xenia,
    Xylia, Xylina, Yalonda, Yehudit, Yetta, Yettie, Yetty, Yevette, Yolane, Yolanthe, Yonina, Yoshi, Yoshiko,
    Yovonnda, Zabrina, Zahara, Zandra, Zaneta, Zara, Zarah, Zaria, Zarla, Zea, Zelda, Zelma, Zena, Zenia,
    Zia, Zilvia, Zita, Zitella, Zola, Zonda, Zondra, Zonnya, Zora, Zorah, Zorana, Zorina, Zorine, Zsazsa,
    Zulema]
