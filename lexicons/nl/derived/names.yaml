# Written by scripts/derive_gazetteers.py: change that, not this. NOTICE credits the sources.
names:
  country:
    - {name: Amerikaans-Samoa, country: AS}
    - {name: Amerikaanse Maagdeneilanden, country: VI}
    - {name: Andorra, country: AD}
    - {name: Anguilla, country: AI}
    - {name: Antarctica, country: AQ}
    - {name: Antigua en Barbuda, country: AG}
    - {name: Bahama's, country: BS}
    - {name: Bahrein, country: BH}
    - {name: Barbados, country: BB}
    - {name: Belize, country: BZ}
    - {name: Benin, country: BJ}
    - {name: Bermuda, country: BM}
    - {name: Bhutan, country: BT}
    - {name: Botswana, country: BW}
    - {name: Bouveteiland, country: BV}
    - {name: Brits Indische Oceaanterritorium, country: IO}
    - {name: Britse Maagdeneilanden, country: VG}
    - {name: Brunei, country: BN}
    - {name: Burkina Faso, country: BF}
    - {name: Caribisch Nederland, country: BQ}
    - {name: Centraal-Afrikaanse Republiek, country: CF}
    - {name: Christmaseiland, country: CX}
    - {name: Cocoseilanden, country: CC}
    - {name: Comoren, country: KM}
    - {name: Congo-Brazzaville, country: CG}
    - {name: Cookeilanden, country: CK}
    - {name: Costa Rica, country: CR}
    - {name: Djibouti, country: DJ}
    - {name: Dominica, country: DM}
    - {name: Dominicaanse Republiek, country: DO}
    - {name: El Salvador, country: SV}
    - {name: Equatoriaal-Guinea, country: GQ}
    - {name: Eswatini, country: SZ}
    - {name: Faeröer, country: FO}
    - {name: Falklandeilanden, country: FK}
    - {name: Fiji, country: FJ}
    - {name: Frans-Guyana, country: GF}
    - {name: Frans-Polynesië, country: PF}
    - {name: Franse Gebieden in de zuidelijke Indische Oceaan, country: TF}
    - {name: Gabon, country: GA}
    - {name: Gambia, country: GM}
    - {name: Gibraltar, country: GI}
    - {name: Grenada, country: GD}
    - {name: Groenland, country: GL}
    - {name: Guadeloupe, country: GP}
    - {name: Guam, country: GU}
    - {name: Guernsey, country: GG}
    - {name: Guinee, country: GN}
    - {name: Guinee-Bissau, country: GW}
    - {name: Guyana, country: GY}
    - {name: Heard en McDonaldeilanden, country: HM}
    - {name: Honduras, country: HN}
    - {name: Hongkong SAR van China, country: HK}
    - {name: Isle of Man, country: IM}
    - {name: Jersey, country: JE}
    - {name: Kaaimaneilanden, country: KY}
    - {name: Kaapverdië, country: CV}
    - {name: Kirgizië, country: KG}
    - {name: Kiribati, country: KI}
    - {name: Kleine afgelegen eilanden van de Verenigde Staten, country: UM}
    - {name: Laos, country: LA}
    - {name: Lesotho, country: LS}
    - {name: Liechtenstein, country: LI}
    - {name: Macau SAR van China, country: MO}
    - {name: Madagaskar, country: MG}
    - {name: Malawi, country: MW}
    - {name: Maldiven, country: MV}
    - {name: Marshalleilanden, country: MH}
    - {name: Martinique, country: MQ}
    - {name: Mauritanië, country: MR}
    - {name: Mauritius, country: MU}
    - {name: Mayotte, country: YT}
    - {name: Micronesia, country: FM}
    - {name: Monaco, country: MC}
    - {name: Montserrat, country: MS}
    - {name: Mozambique, country: MZ}
    - {name: Namibië, country: NA}
    - {name: Nauru, country: NR}
    - {name: Nieuw-Caledonië, country: NC}
    - {name: Niger, country: NE}
    - {name: Niue, country: NU}
    - {name: Noordelijke Marianen, country: MP}
    - {name: Norfolk, country: NF}
    - {name: Oman, country: OM}
    - {name: Oost-Timor, country: TL}
    - {name: Palau, country: PW}
    - {name: Papoea-Nieuw-Guinea, country: PG}
    - {name: Pitcairneilanden, country: PN}
    - {name: Puerto Rico, country: PR}
    - {name: Réunion, country: RE}
    - {name: Saint Kitts en Nevis, country: KN}
    - {name: Saint Lucia, country: LC}
    - {name: Saint Vincent en de Grenadines, country: VC}
    - {name: Saint-Barthélemy, country: BL}
    - {name: Saint-Martin, country: MF}
    - {name: Saint-Pierre en Miquelon, country: PM}
    - {name: Salomonseilanden, country: SB}
    - {name: Samoa, country: WS}
    - {name: San Marino, country: SM}
    - {name: Sao Tomé en Principe, country: ST}
    - {name: Seychellen, country: SC}
    - {name: Sierra Leone, country: SL}
    - {name: Sint-Helena, country: SH}
    - {name: Sint-Maarten, country: SX}
    - {name: Spitsbergen en Jan Mayen, country: SJ}
    - {name: Sri Lanka, country: LK}
    - {name: Tadzjikistan, country: TJ}
    - {name: Togo, country: TG}
    - {name: Tokelau, country: TK}
    - {name: Tonga, country: TO}
    - {name: Trinidad en Tobago, country: TT}
    - {name: Tsjaad, country: TD}
    - {name: Turkmenistan, country: TM}
    - {name: Turks- en Caicoseilanden, country: TC}
    - {name: Tuvalu, country: TV}
    - {name: Vanuatu, country: VU}
    - {name: Vaticaanstad, country: VA}
    - {name: Wallis en Futuna, country: WF}
    - {name: Westelijke Sahara, country: EH}
    - {name: Zuid-Georgia en Zuidelijke Sandwicheilanden, country: GS}
    - {name: Zuid-Soedan, country: SS}
    - {name: Åland, country: AX}
  province:
    - {name: Alabama, country: US}
    - {name: Alaska, country: US}
    - {name: Arizona, country: US}
    - {name: Arkansas, country: US}
    - {name: California, country: US}
    - {name: Colorado, country: US}
    - {name: Connecticut, country: US}
    - {name: Delaware, country: US}
    - {name: District of Columbia, country: US}
    - {name: Florida, country: US}
    - {name: Georgia, country: US}
    - {name: Hawaii, country: US}
    - {name: Idaho, country: US}
    - {name: Illinois, country: US}
    - {name: Indiana, country: US}
    - {name: Iowa, country: US}
    - {name: Kansas, country: US}
    - {name: Kentucky, country: US}
    - {name: Louisiana, country: US}
    - {name: Maine, country: US}
    - {name: Maryland, country: US}
    - {name: Massachusetts, country: US}
    - {name: Michigan, country: US}
    - {name: Minnesota, country: US}
    - {name: Mississippi, country: US}
    - {name: Missouri, country: US}
    - {name: Montana, country: US}
    - {name: Nebraska, country: US}
    - {name: Nevada, country: US}
    - {name: New Hampshire, country: US}
    - {name: New Jersey, country: US}
    - {name: New Mexico, country: US}
    - {name: New York, country: US}
    - {name: North Carolina, country: US}
    - {name: North Dakota, country: US}
    - {name: Ohio, country: US}
    - {name: Oklahoma, country: US}
    - {name: Oregon, country: US}
    - {name: Pennsylvania, country: US}
    - {name: Rhode Island, country: US}
    - {name: South Carolina, country: US}
    - {name: South Dakota, country: US}
    - {name: Tennessee, country: US}
    - {name: Texas, country: US}
    - {name: Utah, country: US}
    - {name: Vermont, country: US}
    - {name: Virginia, country: US}
    - {name: Washington, country: US}
    - {name: West Virginia, country: US}
    - {name: Wisconsin, country: US}
    - {name: Wyoming, country: US}
  region:
    - {name: Australazië}
    - {name: Caribisch gebied}
    - {name: Centraal-Afrika}
    - {name: Centraal-Azië}
    - {name: Melanesië}
    - {name: Micronesische regio}
    - {name: Midden-Amerika}
    - {name: Noord-Afrika}
    - {name: Noord-Amerika}
    - {name: Noord-Europa}
    - {name: Noordelijk Amerika}
    - {name: Oceanië}
    - {name: Oost-Afrika}
    - {name: Oost-Azië}
    - {name: Oost-Europa}
    - {name: Polynesië}
    - {name: Sub-Saharaans Afrika}
    - {name: West-Afrika}
    - {name: West-Azië}
    - {name: West-Europa}
    - {name: Zuid-Amerika}
    - {name: Zuid-Azië}
    - {name: Zuid-Europa}
    - {name: Zuidelijk Afrika}
    - {name: Zuidoost-Azië}
  city:
    - {name: '''s-Gravenzande', country: NL}
    - {name: A Coruña, aliases: [A Coruna], country: ES}
    - {name: Aachen, country: DE}
    - {name: Aalsmeer, country: NL}
    - {name: Aalst, country: BE}
    - {name: Aalten, country: NL}
    - {name: Aalter, country: BE}
    - {name: Aarschot, country: BE}
    - {name: Aba, country: NG}
    - {name: Abadan, country: IR}
    - {name: Abbottabad, country: PK}
    - {name: Abeokuta, country: NG}
    - {name: Aberdeen, country: GB}
    - {name: Abha, country: SA}
    - {name: Abidjan, country: CI}
    - {name: Abobo, country: CI}
    - {name: Abomey-Calavi, country: BJ}
    - {name: Abu Dhabi, country: AE}
    - {name: Abuja, country: NG}
    - {name: Abū Ghurayb, aliases: [Abu Ghurayb], country: IQ}
    - {name: Abū al-Kahṣīb, aliases: [Abu al-Kahsib], country: IQ}
    - {name: Acapulco de Juárez, aliases: [Acapulco de Juarez], country: MX}
    - {name: Accra, country: GH}
    - {name: Adachi, country: JP}
    - {name: Adamstown, country: PN}
    - {name: Adana, country: TR}
    - {name: Adapazarı, country: TR}
    - {name: Addis Abeba, aliases: [Addis Ababa], country: ET}
    - {name: Adelaide, country: AU}
    - {name: Aden, country: YE}
    - {name: Ado-Ekiti, country: NG}
    - {name: Adıyaman, country: TR}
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
    - {name: Ahvaz, country: IR}
    - {name: Aihara, country: JP}
    - {name: Aihui, country: CN}
    - {name: Aizawl, country: IN}
    - {name: Ajegunle, country: NG}
    - {name: Ajman, country: AE}
    - {name: Ajmer, country: IN}
    - {name: Akashi, country: JP}
    - {name: Akita, country: JP}
    - {name: Akola, country: IN}
    - {name: Akowonjo, country: NG}
    - {name: Akron, country: US}
    - {name: Aksaray, country: TR}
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
    - {name: Alanya, country: TR}
    - {name: Alappuzha, country: IN}
    - {name: Albany, country: US}
    - {name: Alblasserdam, country: NL}
    - {name: Albuquerque, country: US}
    - {name: Alcalá de Henares, aliases: [Alcala de Henares], country: ES}
    - {name: Aleppo, country: SY}
    - {name: Alexandrië, aliases: [Alexandria], country: EG}
    - {name: Aley, country: LB}
    - {name: Algiers, country: DZ}
    - {name: Aliayabiagba, country: NG}
    - {name: Alicante, country: ES}
    - {name: Alimosho, country: NG}
    - {name: Alkmaar, country: NL}
    - {name: Alma-Ata, aliases: [Almaty], country: KZ}
    - {name: Almelo, country: NL}
    - {name: Almendares, country: CU}
    - {name: Almere Stad, country: NL}
    - {name: Almería, country: ES}
    - {name: Alofi, country: NU}
    - {name: Alor Setar, country: MY}
    - {name: Alphen aan den Rijn, country: NL}
    - {name: Alto Barinas, country: VE}
    - {name: Altona, country: DE}
    - {name: Alwar, country: IN}
    - {name: Alīgarh, aliases: [Aligarh], country: IN}
    - {name: Amagasaki, country: JP}
    - {name: Amarapura, country: MM}
    - {name: Ambarnath, country: IN}
    - {name: Ambato, country: EC}
    - {name: Ambattur, country: IN}
    - {name: Ambon, country: ID}
    - {name: Ambāla, aliases: [Ambala], country: IN}
    - {name: Amersfoort, country: NL}
    - {name: Amman, country: JO}
    - {name: Amravati, country: IN}
    - {name: Amritsar, country: IN}
    - {name: Amstelveen, country: NL}
    - {name: Amsterdam-Zuidoost, country: NL}
    - {name: An Nhơn, aliases: [An Nhon], country: VN}
    - {name: Anaheim, country: US}
    - {name: Anand, country: IN}
    - {name: Ananindeua, country: BR}
    - {name: Anantapur, country: IN}
    - {name: Anchorage, country: US}
    - {name: Andenne, country: BE}
    - {name: Anderlecht, country: BE}
    - {name: Andijon, country: UZ}
    - {name: Andorra la Vella, country: AD}
    - {name: Angarsk, country: RU}
    - {name: Angeles City, country: PH}
    - {name: Angren, country: UZ}
    - {name: Ankang, country: CN}
    - {name: Ankara, country: TR}
    - {name: Annaba, country: DZ}
    - {name: Anqing, country: CN}
    - {name: Anqiu, country: CN}
    - {name: Ansan-si, country: KR}
    - {name: Anshan, country: CN}
    - {name: Anshun, country: CN}
    - {name: Antakya, country: TR}
    - {name: Antalya, country: TR}
    - {name: Antananarivo, country: MG}
    - {name: Antipolo, country: PH}
    - {name: Antofagasta, country: CL}
    - {name: Antsirabe, country: MG}
    - {name: Anyang, country: CN}
    - {name: Anyang-si, country: KR}
    - {name: Anápolis, aliases: [Anapolis], country: BR}
    - {name: Aomori, country: JP}
    - {name: Aparecida de Goiânia, aliases: [Aparecida de Goiania], country: BR}
    - {name: Apeldoorn, country: NL}
    - {name: Apia, country: WS}
    - {name: Aqsu, country: CN}
    - {name: Aqtöbe, aliases: [Aktobe], country: KZ}
    - {name: Ar Raqqah, country: SY}
    - {name: Ar Rayyān, aliases: [Ar Rayyan], country: QA}
    - {name: Aracaju, country: BR}
    - {name: Arakawa, country: JP}
    - {name: Arapiraca, country: BR}
    - {name: Arba Minch, country: ET}
    - {name: Archway, country: GB}
    - {name: Ardabīl, aliases: [Ardabil], country: IR}
    - {name: Arequipa, country: PE}
    - {name: Arica, country: CL}
    - {name: Arifwala, country: PK}
    - {name: Arkhangel'sk, country: RU}
    - {name: Arlington, country: US}
    - {name: Arlon, country: BE}
    - {name: Armavir, country: RU}
    - {name: Arnavutköy, aliases: [Arnavutkoy], country: TR}
    - {name: Arnhem, country: NL}
    - {name: Arrah, country: IN}
    - {name: Arroyo Naranjo, country: CU}
    - {name: Artux, country: CN}
    - {name: Arusha, country: TZ}
    - {name: Arāk, aliases: [Arak], country: IR}
    - {name: Arīsh, aliases: [Arish], country: EG}
    - {name: Asahikawa, country: JP}
    - {name: Ashaiman, country: GH}
    - {name: Ashdod, country: IL}
    - {name: Ashuganj City, country: BD}
    - {name: Asjchabad, aliases: [Ashgabat], country: TM}
    - {name: Asmara, country: ER}
    - {name: Asse, country: BE}
    - {name: Assebroek, country: BE}
    - {name: Assendelft, country: NL}
    - {name: Assiut, country: EG}
    - {name: Astana, country: KZ}
    - {name: Astrakhan, country: RU}
    - {name: Asunción, aliases: [Asuncion], country: PY}
    - {name: Aswān, aliases: [Aswan], country: EG}
    - {name: Atani, country: NG}
    - {name: Ataşehir, aliases: [Atasehir], country: TR}
    - {name: Ath, country: BE}
    - {name: Athlone, country: ZA}
    - {name: Atlanta, country: US}
    - {name: Atlantis, country: ZA}
    - {name: Atsiaman, country: GH}
    - {name: Atsugi, country: JP}
    - {name: Atıraw, aliases: [Atyrau], country: KZ}
    - {name: Auckland, country: NZ}
    - {name: Auderghem, country: BE}
    - {name: Augsburg, country: DE}
    - {name: Aurangabad, country: IN}
    - {name: Austin, country: US}
    - {name: Avadi, country: IN}
    - {name: Avarua, country: CK}
    - {name: Avellaneda, country: AR}
    - {name: Awasa, country: ET}
    - {name: Az Zāwīyah, aliases: [Az Zawiyah], country: LY}
    - {name: Azcapotzalco, country: MX}
    - {name: Ba Dinh, country: VN}
    - {name: Ba Vì, aliases: [Ba Vi], country: VN}
    - {name: Baarn, country: NL}
    - {name: Bab Ezzouar, country: DZ}
    - {name: Bachuan, country: CN}
    - {name: Bacolod City, country: PH}
    - {name: Bacoor, country: PH}
    - {name: Badalona, country: ES}
    - {name: Bade, country: TW}
    - {name: Badhoevedorp, country: NL}
    - {name: Bafoussam, country: CM}
    - {name: Bagerhat, country: BD}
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
    - {name: Bakoe, aliases: [Baku], country: AZ}
    - {name: Balakovo, country: RU}
    - {name: Balbala, country: DJ}
    - {name: Balikpapan, country: ID}
    - {name: Ballari, country: IN}
    - {name: Baltimore, country: US}
    - {name: Balıkesir, country: TR}
    - {name: Bamako, country: ML}
    - {name: Bamenda, country: CM}
    - {name: Banan, country: CN}
    - {name: Banda Aceh, country: ID}
    - {name: Bandar Abbas, country: IR}
    - {name: Bandar Lampung, country: ID}
    - {name: Bandar Seri Alam, country: MY}
    - {name: Bandar Seri Begawan, country: BN}
    - {name: Bandar Sunway, country: MY}
    - {name: Bandar Utama, country: MY}
    - {name: Bandariba, country: CW}
    - {name: Bandundu Province, country: CD}
    - {name: Bandung, country: ID}
    - {name: Bang Khae, country: TH}
    - {name: Bangkok, country: TH}
    - {name: Bangui, country: CF}
    - {name: Banja Luka, country: BA}
    - {name: Banjar, country: ID}
    - {name: Banjarbaru, country: ID}
    - {name: Banjarmasin, country: ID}
    - {name: Banjul, country: GM}
    - {name: Bannu, country: PK}
    - {name: Banqiao, country: TW}
    - {name: Banī Suwayf, aliases: [Bani Suwayf], country: EG}
    - {name: Bao'an, country: CN}
    - {name: Baoding, country: CN}
    - {name: Baoji, country: CN}
    - {name: Baoshan, country: CN}
    - {name: Baotou, country: CN}
    - {name: Baranagar, country: IN}
    - {name: Barcelona, country: ES}
    - {name: Barddhamān, aliases: [Barddhaman], country: IN}
    - {name: Bareilly, country: IN}
    - {name: Barendrecht, country: NL}
    - {name: Bariadi, country: TZ}
    - {name: Barinas, country: VE}
    - {name: Barishal, country: BD}
    - {name: Barking, country: GB}
    - {name: Barnaul, country: RU}
    - {name: Barneveld, country: NL}
    - {name: Barquisimeto, country: VE}
    - {name: Barrancabermeja, country: CO}
    - {name: Barranquilla, country: CO}
    - {name: Barueri, country: BR}
    - {name: Baruta, country: VE}
    - {name: Basrah, country: IQ}
    - {name: Basse-Terre, country: GP}
    - {name: Basseterre, country: KN}
    - {name: Basuo, country: CN}
    - {name: Batam, country: ID}
    - {name: Batangas, country: PH}
    - {name: Batavia, country: US}
    - {name: Bathinda, country: IN}
    - {name: Batikent, country: TR}
    - {name: Batna, country: DZ}
    - {name: Baton Rouge, country: US}
    - {name: Battagram, country: PK}
    - {name: Batu, country: ID}
    - {name: Batu Caves, country: MY}
    - {name: Bauchi, country: NG}
    - {name: Bauru, country: BR}
    - {name: Bawshar, country: OM}
    - {name: Bayamo, country: CU}
    - {name: Bayamón, aliases: [Bayamon], country: PR}
    - {name: Bayan Nur, country: CN}
    - {name: Bazhong, country: CN}
    - {name: Bağcılar, aliases: [Bagcılar], country: TR}
    - {name: Başakşehir, aliases: [Basaksehir], country: TR}
    - {name: Bedok New Town, country: SG}
    - {name: Beekhuizen, country: SR}
    - {name: Beerse, country: BE}
    - {name: Beersel, country: BE}
    - {name: Begusarai, country: IN}
    - {name: Bei'an, country: CN}
    - {name: Beibei, country: CN}
    - {name: Beihai, country: CN}
    - {name: Beiliu, country: CN}
    - {name: Beipiao, country: CN}
    - {name: Beira, country: MZ}
    - {name: Bekasi, country: ID}
    - {name: Belagavi, country: IN}
    - {name: Belfast, country: GB}
    - {name: Belford Roxo, country: BR}
    - {name: Belgorod, country: RU}
    - {name: Bello, country: CO}
    - {name: Belmopan, country: BZ}
    - {name: Belo Horizonte, country: BR}
    - {name: Belém, aliases: [Belem], country: BR}
    - {name: Benevento, country: IT}
    - {name: Benfica, country: AO}
    - {name: Bengaluru, country: IN}
    - {name: Bengbu, country: CN}
    - {name: Benghazi, country: LY}
    - {name: Bengkulu, country: ID}
    - {name: Benguela, country: AO}
    - {name: Beni Mellal, country: MA}
    - {name: Benin City, country: NG}
    - {name: Benito Juárez, aliases: [Benito Juarez], country: MX}
    - {name: Bennekom, country: NL}
    - {name: Benoni, country: ZA}
    - {name: Benthuizen, country: NL}
    - {name: Benxi, country: CN}
    - {name: Berbera, country: SO}
    - {name: Berchem, country: BE}
    - {name: Berchem-Sainte-Agathe, country: BE}
    - {name: Bergeijk, country: NL}
    - {name: Bergen op Zoom, country: NL}
    - {name: Bergschenhoek, country: NL}
    - {name: Berkel en Rodenrijs, country: NL}
    - {name: Berkeley, country: US}
    - {name: Bern, country: CH}
    - {name: Betim, country: BR}
    - {name: Beuningen, country: NL}
    - {name: Bevere, country: BE}
    - {name: Beveren, country: BE}
    - {name: Beverwijk, country: NL}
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
    - {name: Biak, country: ID}
    - {name: Białystok, country: PL}
    - {name: Bida, country: NG}
    - {name: Bidar, country: IN}
    - {name: Bielefeld, country: DE}
    - {name: Bihār Sharīf, aliases: [Bihar Sharif], country: IN}
    - {name: Bijie, country: CN}
    - {name: Bikaner, country: IN}
    - {name: Bila Tserkva, country: UA}
    - {name: Bilbao, country: ES}
    - {name: Bilimora, country: IN}
    - {name: Bilthoven, country: NL}
    - {name: Bilzen, country: BE}
    - {name: Bilāspur, aliases: [Bilaspur], country: IN}
    - {name: Binangonan, country: PH}
    - {name: Binche, country: BE}
    - {name: Binjai, country: ID}
    - {name: Binzhou, country: CN}
    - {name: Biratnagar, country: NP}
    - {name: Birgañj, aliases: [Birganj], country: NP}
    - {name: Birkenhead, country: GB}
    - {name: Birmingham, country: GB}
    - {name: Bishan, country: CN}
    - {name: Bishoftu, country: ET}
    - {name: Bisjkek, aliases: [Bishkek], country: KG}
    - {name: Biskra, country: DZ}
    - {name: Bissau, country: GW}
    - {name: Bitung, country: ID}
    - {name: Biysk, country: RU}
    - {name: Biên Hòa, aliases: [Bien Hoa], country: VN}
    - {name: Biñan, aliases: [Binan], country: PH}
    - {name: Blagoveshchensk, country: RU}
    - {name: Blankenberge, country: BE}
    - {name: Blantyre, country: MW}
    - {name: Blauwgrond, country: SR}
    - {name: Blauwput, country: BE}
    - {name: Blerick, country: NL}
    - {name: Blida, country: DZ}
    - {name: Bloemfontein, country: ZA}
    - {name: Blumenau, country: BR}
    - {name: Bnei Brak, country: IL}
    - {name: Boa Vista, country: BR}
    - {name: Bobo-Dioulasso, country: BF}
    - {name: Bobruysk, country: BY}
    - {name: Bochum, country: DE}
    - {name: Bodegraven, country: NL}
    - {name: Bogor, country: ID}
    - {name: Bogotá, aliases: [Bogota], country: CO}
    - {name: Bogra, country: BD}
    - {name: Boise, country: US}
    - {name: Bojnūrd, aliases: [Bojnurd], country: IR}
    - {name: Boksburg, country: ZA}
    - {name: Bokāro, aliases: [Bokaro], country: IN}
    - {name: Bole, country: CN}
    - {name: Bologna, country: IT}
    - {name: Bonn, country: DE}
    - {name: Bontang, country: ID}
    - {name: Borama, country: SO}
    - {name: Bordeaux, country: FR}
    - {name: Borgerhout, country: BE}
    - {name: Borivli, country: IN}
    - {name: Borne, country: NL}
    - {name: Bornem, country: BE}
    - {name: Borssele, country: NL}
    - {name: Borūjerd, aliases: [Borujerd], country: IR}
    - {name: Boskoop, country: NL}
    - {name: Boston, country: US}
    - {name: Botshabelo, country: ZA}
    - {name: Bouaké, aliases: [Bouake], country: CI}
    - {name: Boussu, country: BE}
    - {name: Boxtel, country: NL}
    - {name: Bozhou, country: CN}
    - {name: Braga, country: PT}
    - {name: Brahmapur, country: IN}
    - {name: Braine-l'Alleud, country: BE}
    - {name: Braine-le-Comte, country: BE}
    - {name: Brakpan, country: ZA}
    - {name: Brampton, country: CA}
    - {name: Brasilandia, country: BR}
    - {name: Brasschaat, country: BE}
    - {name: Brasília, aliases: [Brasilia], country: BR}
    - {name: Bratislava, country: SK}
    - {name: Bratsk, country: RU}
    - {name: Braunschweig, country: DE}
    - {name: Brazzaville, country: CG}
    - {name: Braşov, aliases: [Brasov], country: RO}
    - {name: Breda, country: NL}
    - {name: Bremen, country: DE}
    - {name: Brescia, country: IT}
    - {name: Brest, country: BY}
    - {name: Bridgetown, country: BB}
    - {name: Brighton, country: GB}
    - {name: Brindisi, country: IT}
    - {name: Brisbane, country: AU}
    - {name: Bristol, country: GB}
    - {name: Brno, country: CZ}
    - {name: Brooklyn, country: US}
    - {name: Brummen, country: NL}
    - {name: Brunssum, country: NL}
    - {name: Bryansk, country: RU}
    - {name: Brāhmanbāria, aliases: [Brahmanbaria], country: BD}
    - {name: Bucaramanga, country: CO}
    - {name: Bucheon-si, country: KR}
    - {name: Buda, country: HU}
    - {name: Budta, country: PH}
    - {name: Buenaventura, country: CO}
    - {name: Buenavista, country: MX}
    - {name: Buenos Aires, country: AR}
    - {name: Buffalo, country: US}
    - {name: Bujumbura, country: BI}
    - {name: Bukavu, country: CD}
    - {name: Bukhara, country: UZ}
    - {name: Bukit Jalil, country: MY}
    - {name: Bukit Mertajam, country: MY}
    - {name: Bukit Rahman Putra, country: MY}
    - {name: Bulandshahr, country: IN}
    - {name: Bulawayo, country: ZW}
    - {name: Bunamwaya, country: UG}
    - {name: Bunia, country: CD}
    - {name: Bunkyo, country: JP}
    - {name: Buraydah, country: SA}
    - {name: Burewala, country: PK}
    - {name: Burgas, country: BG}
    - {name: Burhānpur, aliases: [Burhanpur], country: IN}
    - {name: Bursa, country: TR}
    - {name: Busan, country: KR}
    - {name: Business Bay, country: AE}
    - {name: Bussum, country: NL}
    - {name: Butembo, country: CD}
    - {name: Butuan, country: PH}
    - {name: Butwāl, aliases: [Butwal], country: NP}
    - {name: Buôn Ma Thuột, aliases: [Buon Ma Thuot], country: VN}
    - {name: Bydgoszcz, country: PL}
    - {name: Bégoua, aliases: [Begoua], country: CF}
    - {name: Bình Thạnh, aliases: [Binh Thanh], country: VN}
    - {name: Bābol, aliases: [Babol], country: IR}
    - {name: Bāli, country: IN}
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
    - {name: Cainta, country: PH}
    - {name: Cajamarca, country: PE}
    - {name: Calabar, country: NG}
    - {name: Calais, country: FR}
    - {name: Calamba, country: PH}
    - {name: Calcutta, country: ZA}
    - {name: Calgary, country: CA}
    - {name: Cali, country: CO}
    - {name: Callao, country: PE}
    - {name: Caloocan, country: PH}
    - {name: Calumbo, country: AO}
    - {name: Camagüey, aliases: [Camaguey], country: CU}
    - {name: Camama, country: AO}
    - {name: Camayenne, country: GN}
    - {name: Cambridge, country: GB}
    - {name: Cambé, aliases: [Cambe], country: BR}
    - {name: Campeche, country: MX}
    - {name: Campina Grande, country: BR}
    - {name: Campinas, country: BR}
    - {name: Campo Grande, country: BR}
    - {name: Campo Limpo, country: BR}
    - {name: Campos dos Goytacazes, country: BR}
    - {name: Canberra, country: AU}
    - {name: Cancun, aliases: [Changchun], country: CN}
    - {name: Cangzhou, country: CN}
    - {name: Cannes, country: FR}
    - {name: Canoas, country: BR}
    - {name: Canterbury, country: GB}
    - {name: Cao Lãnh, aliases: [Cao Lanh], country: VN}
    - {name: Capao Redondo, country: BR}
    - {name: Cape Coast, country: GH}
    - {name: Cape Town, country: ZA}
    - {name: Capelle aan den IJssel, country: NL}
    - {name: Capiatá, aliases: [Capiata], country: PY}
    - {name: Carabanchel, country: ES}
    - {name: Caracas, country: VE}
    - {name: Carapicuíba, aliases: [Carapicuiba], country: BR}
    - {name: Cardiff, country: GB}
    - {name: Cariacica, country: BR}
    - {name: Carlisle, country: GB}
    - {name: Cartagena, country: CO}
    - {name: Caruaru, country: BR}
    - {name: Casablanca, country: MA}
    - {name: Cascavel, country: BR}
    - {name: Castanhal, country: BR}
    - {name: Castricum, country: NL}
    - {name: Castries, country: LC}
    - {name: Caucaia, country: BR}
    - {name: Caxias do Sul, country: BR}
    - {name: Cayenne, country: GF}
    - {name: Cazenga, country: AO}
    - {name: Cebu City, country: PH}
    - {name: Ceilândia, aliases: [Ceilandia], country: BR}
    - {name: Celaya, country: MX}
    - {name: Central Coast, country: AU}
    - {name: Centralniy, country: RU}
    - {name: Centurion, country: ZA}
    - {name: Chak Jhumra, country: PK}
    - {name: Chakwama, country: NG}
    - {name: Chandigarh, country: IN}
    - {name: Chang-hua, country: TW}
    - {name: Changam-ch'on, country: KP}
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
    - {name: Chattogram, country: BD}
    - {name: Chaudfontaine, country: BE}
    - {name: Cheboksary, country: RU}
    - {name: Chelyabinsk, country: RU}
    - {name: Chemnitz, country: DE}
    - {name: Chengde, country: CN}
    - {name: Chengdu, country: CN}
    - {name: Chengzhong, country: CN}
    - {name: Chennai, country: IN}
    - {name: Chenzhou, country: CN}
    - {name: Cheonan, country: KR}
    - {name: Cheongju-si, country: KR}
    - {name: Cherepovets, country: RU}
    - {name: Cherkasy, country: UA}
    - {name: Chernihiv, country: UA}
    - {name: Chernivtsi, country: UA}
    - {name: Chesapeake, country: US}
    - {name: Chiayi City, country: TW}
    - {name: Chiba, country: JP}
    - {name: Chicago, country: US}
    - {name: Chiclayo, country: PE}
    - {name: Chifeng, country: CN}
    - {name: Chigasaki, country: JP}
    - {name: Chihuahua, country: MX}
    - {name: Chilanzar, country: UZ}
    - {name: Chimbote, country: PE}
    - {name: Chimoio, country: MZ}
    - {name: Chingola, country: ZM}
    - {name: Chiniot, country: PK}
    - {name: Chinju, country: KR}
    - {name: Chipata, country: ZM}
    - {name: Chita, country: RU}
    - {name: Chitato, country: AO}
    - {name: Chitungwiza, country: ZW}
    - {name: Chizhou, country: CN}
    - {name: Chișinău, aliases: [Chisinau], country: MD}
    - {name: Cholula, country: MX}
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
    - {name: Châtelet, aliases: [Chatelet], country: BE}
    - {name: Châtelineau, aliases: [Chatelineau], country: BE}
    - {name: Chéngguān Qū, aliases: [Chengguan Qu], country: CN}
    - {name: Chí Linh, aliases: [Chi Linh], country: VN}
    - {name: Chānda, country: IN}
    - {name: Chāndpur, aliases: [Chandpur], country: BD}
    - {name: Chāpra, aliases: [Chapra], country: IN}
    - {name: Chōfu, aliases: [Chofu], country: JP}
    - {name: Chợ Lớn, aliases: [Cho Lon], country: VN}
    - {name: Ciampea, country: ID}
    - {name: Cibinong, country: ID}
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
    - {name: City of Westminster, country: GB}
    - {name: Ciudad Acuña, aliases: [Ciudad Acuna], country: MX}
    - {name: Ciudad Apodaca, country: MX}
    - {name: Ciudad Benito Juárez, aliases: [Ciudad Benito Juarez], country: MX}
    - {name: Ciudad Bolívar, aliases: [Ciudad Bolivar], country: VE}
    - {name: Ciudad General Escobedo, country: MX}
    - {name: Ciudad Guayana, country: VE}
    - {name: Ciudad Juárez, aliases: [Ciudad Juarez], country: MX}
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
    - {name: Cleveland, country: US}
    - {name: Cluj-Napoca, country: RO}
    - {name: Coacalco, country: MX}
    - {name: Coatzacoalcos, country: MX}
    - {name: Cobán, aliases: [Coban], country: GT}
    - {name: Cochabamba, country: BO}
    - {name: Cockburn Town, country: TC}
    - {name: Coimbatore, country: IN}
    - {name: Colfontaine, country: BE}
    - {name: Colombo, country: LK}
    - {name: Colonia del Valle, country: MX}
    - {name: Colorado Springs, country: US}
    - {name: Columbus, country: US}
    - {name: Comilla, country: BD}
    - {name: Commonwealth, country: PH}
    - {name: Conakry, country: GN}
    - {name: Concepción, aliases: [Concepcion], country: CL}
    - {name: Constantine, country: DZ}
    - {name: Constanţa, country: RO}
    - {name: Contagem, country: BR}
    - {name: Cork, country: IE}
    - {name: Coro, country: VE}
    - {name: Corpus Christi, country: US}
    - {name: Corrientes, country: AR}
    - {name: Cotabato, country: PH}
    - {name: Cotia, country: BR}
    - {name: Cotonou, country: BJ}
    - {name: Courcelles, country: BE}
    - {name: Coventry, country: GB}
    - {name: Cox's Bāzār, aliases: [Cox's Bazar], country: BD}
    - {name: Coyoacán, aliases: [Coyoacan], country: MX}
    - {name: Craiova, country: RO}
    - {name: Cranendonck, country: NL}
    - {name: Croix-des-Bouquets, country: HT}
    - {name: Cuauhtémoc, aliases: [Cuauhtemoc], country: MX}
    - {name: Cuautitlán Izcalli, aliases: [Cuautitlan Izcalli], country: MX}
    - {name: Cuenca, country: EC}
    - {name: Cuernavaca, country: MX}
    - {name: Cuiabá, aliases: [Cuiaba], country: BR}
    - {name: Culemborg, country: NL}
    - {name: Culiacán, aliases: [Culiacan], country: MX}
    - {name: Cumaná, aliases: [Cumana], country: VE}
    - {name: Curitiba, country: BR}
    - {name: Curug, country: ID}
    - {name: Cusco, country: PE}
    - {name: Cuttack, country: IN}
    - {name: Cuíto, aliases: [Cuito], country: AO}
    - {name: Cypress, country: US}
    - {name: Częstochowa, aliases: [Czestochowa], country: PL}
    - {name: Cà Mau, aliases: [Ca Mau], country: VN}
    - {name: Córdoba, aliases: [Cordoba], country: AR}
    - {name: Cúcuta, aliases: [Cucuta], country: CO}
    - {name: Cần Thơ, aliases: [Can Tho], country: VN}
    - {name: Cầu Giấy, aliases: [Cau Giay], country: VN}
    - {name: Cẩm Phả, aliases: [Cam Pha], country: VN}
    - {name: Da Nang, country: VN}
    - {name: Dachang, country: CN}
    - {name: Dadu, country: PK}
    - {name: Daegu, country: KR}
    - {name: Daejeon, country: KR}
    - {name: Dajal, country: PK}
    - {name: Dakar, country: SN}
    - {name: Dalfsen, country: NL}
    - {name: Dali, country: CN}
    - {name: Dalian, country: CN}
    - {name: Daliang, country: CN}
    - {name: Dallas, country: US}
    - {name: Daloa, country: CI}
    - {name: Damanhur, country: EG}
    - {name: Damascus, country: SY}
    - {name: Damietta, country: EG}
    - {name: Dammam, country: SA}
    - {name: Dandong, country: CN}
    - {name: Danlí, aliases: [Danli], country: HN}
    - {name: Daqing, country: CN}
    - {name: Dar es Salaam, country: TZ}
    - {name: Darbhanga, country: IN}
    - {name: Darmstadt, country: DE}
    - {name: Darnytsya, country: UA}
    - {name: Dasmariñas, aliases: [Dasmarinas], country: PH}
    - {name: Datong, country: CN}
    - {name: Davangere, country: IN}
    - {name: Davao, country: PH}
    - {name: Daxing'anling, country: CN}
    - {name: Daye, country: CN}
    - {name: Dayrah, country: AE}
    - {name: Dazhou, country: CN}
    - {name: Daşoguz, aliases: [Dasoguz], country: TM}
    - {name: Debrecen, country: HU}
    - {name: Dehiwala-Mount Lavinia, country: LK}
    - {name: Dehradun, country: IN}
    - {name: Deinze, country: BE}
    - {name: Deir ez-Zor, country: SY}
    - {name: Delft, country: NL}
    - {name: Delfzijl, country: NL}
    - {name: Delhi, country: IN}
    - {name: Delmas, country: HT}
    - {name: Den Helder, country: NL}
    - {name: Denderleeuw, country: BE}
    - {name: Dendermonde, country: BE}
    - {name: Dengzhou, country: CN}
    - {name: Denizli, country: TR}
    - {name: Denpasar, country: ID}
    - {name: Denver, country: US}
    - {name: Deoghar, country: IN}
    - {name: Depok, country: ID}
    - {name: Dera Ghazi Khan, country: PK}
    - {name: Dera Ismail Khan, country: PK}
    - {name: Des Moines, country: US}
    - {name: Desna, country: UA}
    - {name: Dessie, country: ET}
    - {name: Destelbergen, country: BE}
    - {name: Detroit, country: US}
    - {name: Deurne, country: BE}
    - {name: Deventer, country: NL}
    - {name: Dewas, country: IN}
    - {name: Deyang, country: CN}
    - {name: Dezful, country: IR}
    - {name: Dezhou, country: CN}
    - {name: Dhanbad, country: IN}
    - {name: Dhangaḍhi̇̄, aliases: [Dhangadhi], country: NP}
    - {name: Dhirkot, country: PK}
    - {name: Dhule, country: IN}
    - {name: Dhārāvi, aliases: [Dharavi], country: IN}
    - {name: Diadema, country: BR}
    - {name: Didam, country: NL}
    - {name: Diemen, country: NL}
    - {name: Diepenbeek, country: BE}
    - {name: Diepsloot, country: ZA}
    - {name: Diest, country: BE}
    - {name: Diez de Octubre, country: CU}
    - {name: Digri, country: PK}
    - {name: Dihok, country: IQ}
    - {name: Diksmuide, country: BE}
    - {name: Dilbeek, country: BE}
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
    - {name: Doesjanbe, aliases: [Dushanbe], country: TJ}
    - {name: Doetinchem, country: NL}
    - {name: Doha, country: QA}
    - {name: Dombivali, country: IN}
    - {name: Donetsk, country: UA}
    - {name: Dongen, country: NL}
    - {name: Dongguan, country: CN}
    - {name: Donghai, country: CN}
    - {name: Dongtai, country: CN}
    - {name: Dongying, country: CN}
    - {name: Dordrecht, country: NL}
    - {name: Dortmund, country: DE}
    - {name: Dosquebradas, country: CO}
    - {name: Douala, country: CM}
    - {name: Dour, country: BE}
    - {name: Dresden, country: DE}
    - {name: Driebergen-Rijsenburg, country: NL}
    - {name: Dubai, country: AE}
    - {name: Dublin, country: IE}
    - {name: Duisburg, country: DE}
    - {name: Dumai, country: ID}
    - {name: Duque de Caxias, country: BR}
    - {name: Durban, country: ZA}
    - {name: Durg, country: IN}
    - {name: Durgapur, country: IN}
    - {name: Durham, country: US}
    - {name: Durrës, aliases: [Durres], country: AL}
    - {name: Duyun, country: CN}
    - {name: Dzerzhinsk, country: RU}
    - {name: Düsseldorf, aliases: [Dusseldorf], country: DE}
    - {name: Düzce, aliases: [Duzce], country: TR}
    - {name: Dĩ An, aliases: [Di An], country: VN}
    - {name: E'zhou, country: CN}
    - {name: East Jerusalem, country: PS}
    - {name: East London, country: ZA}
    - {name: Ebute Ikorodu, country: NG}
    - {name: Ecatepec de Morelos, country: MX}
    - {name: Edegem, country: BE}
    - {name: Edinburgh, country: GB}
    - {name: Edmonton, country: CA}
    - {name: Edogawe, country: JP}
    - {name: Eeklo, country: BE}
    - {name: Eersel, country: NL}
    - {name: Efon-Alaaye, country: NG}
    - {name: Eibergen, country: NL}
    - {name: Eimsbüttel, aliases: [Eimsbuttel], country: DE}
    - {name: Eixample, country: ES}
    - {name: Ekeren, country: BE}
    - {name: El Aaiún, aliases: [Laayoune], country: EH}
    - {name: El Daein, country: SD}
    - {name: El Dibir, country: SO}
    - {name: El Fasher, country: SD}
    - {name: El Jadida, country: MA}
    - {name: El Obeid, country: SD}
    - {name: El Paso, country: US}
    - {name: El Tigre, country: VE}
    - {name: Elazığ, aliases: [Elazıg], country: TR}
    - {name: Elburg, country: NL}
    - {name: Elche, country: ES}
    - {name: Eldoret, country: KE}
    - {name: Eloy Alfaro, country: EC}
    - {name: Eluru, country: IN}
    - {name: Emalahleni, country: ZA}
    - {name: Embu das Artes, country: BR}
    - {name: Emmeloord, country: NL}
    - {name: Emmen, country: NL}
    - {name: Enkhuizen, country: NL}
    - {name: Enschede, country: NL}
    - {name: Ensenada, country: MX}
    - {name: Enshi, country: CN}
    - {name: Enugu, country: NG}
    - {name: Epe, country: NL}
    - {name: Epworth, country: ZW}
    - {name: Erbil, country: IQ}
    - {name: Erfurt, country: DE}
    - {name: Erode, country: IN}
    - {name: Erzurum, country: TR}
    - {name: Esenler, country: TR}
    - {name: Esenyurt, country: TR}
    - {name: Eskişehir, aliases: [Eskisehir], country: TR}
    - {name: Eslamshahr, country: IR}
    - {name: Esna, country: EG}
    - {name: Espoo, country: FI}
    - {name: Etobicoke, country: CA}
    - {name: Etterbeek, country: BE}
    - {name: Etāwah, aliases: [Etawah], country: IN}
    - {name: Eupen, country: BE}
    - {name: Evaton, country: ZA}
    - {name: Evere, country: BE}
    - {name: Evergem, country: BE}
    - {name: Ezhou, country: CN}
    - {name: Faisalabad, country: PK}
    - {name: Fangchenggang, country: CN}
    - {name: Fanling, country: HK}
    - {name: Faridabad, country: IN}
    - {name: Farrukhābād, aliases: [Farrukhabad], country: IN}
    - {name: Fatih, country: TR}
    - {name: Favoriten, country: AT}
    - {name: Fayetteville, country: US}
    - {name: Feira de Santana, country: BR}
    - {name: Fendou, country: CN}
    - {name: Fenghuang, country: CN}
    - {name: Fengshan, country: TW}
    - {name: Fengxiang, country: CN}
    - {name: Fergana, country: UZ}
    - {name: Fes, country: MA}
    - {name: Fianarantsoa, country: MG}
    - {name: Fleurus, country: BE}
    - {name: Florianópolis, aliases: [Florianopolis], country: BR}
    - {name: Floridablanca, country: CO}
    - {name: Flying Fish Cove, country: CX}
    - {name: Flémalle-Haute, aliases: [Flemalle-Haute], country: BE}
    - {name: Fléron, aliases: [Fleron], country: BE}
    - {name: Fontana, country: US}
    - {name: Forest, country: BE}
    - {name: Formosa, country: AR}
    - {name: Fort Wayne, country: US}
    - {name: Fort Worth, country: US}
    - {name: Fort-de-France, country: MQ}
    - {name: Fortaleza, country: BR}
    - {name: Foshan, country: CN}
    - {name: Foz do Iguaçu, aliases: [Foz do Iguacu], country: BR}
    - {name: Frameries, country: BE}
    - {name: Franca, country: BR}
    - {name: Frankfurt am Main, country: DE}
    - {name: Freetown, country: SL}
    - {name: Freiburg, country: DE}
    - {name: Fresno, country: US}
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
    - {name: Fuling, country: CN}
    - {name: Funafuti, country: TV}
    - {name: Fushun, country: CN}
    - {name: Fuxin, country: CN}
    - {name: Fuyang, country: CN}
    - {name: Fuzhou, country: CN}
    - {name: Fürth, aliases: [Furth], country: DE}
    - {name: Fīrozābād, aliases: [Firozabad], country: IN}
    - {name: Gaborone, country: BW}
    - {name: Gagnoa, country: CI}
    - {name: Gajuwaka, country: IN}
    - {name: Galaţi, aliases: [Galati], country: RO}
    - {name: Gandajika, country: CD}
    - {name: Gandhinagar, country: IN}
    - {name: Gangneung, country: KR}
    - {name: Ganja, country: AZ}
    - {name: Ganshoren, country: BE}
    - {name: Ganzhou, country: CN}
    - {name: Gaomi, country: CN}
    - {name: Gaoping, country: CN}
    - {name: Gaozhou, country: CN}
    - {name: Garhi Khairo, country: PK}
    - {name: Gatineau, country: CA}
    - {name: Gaya, country: IN}
    - {name: Gaziantep, country: TR}
    - {name: Gazipur, country: BD}
    - {name: Gboko, country: NG}
    - {name: Gdańsk, aliases: [Gdansk], country: PL}
    - {name: Gdynia, country: PL}
    - {name: Gebze, country: TR}
    - {name: Geelong, country: AU}
    - {name: Geertruidenberg, country: NL}
    - {name: Geita, country: TZ}
    - {name: Geldermalsen, country: NL}
    - {name: Geldrop, country: NL}
    - {name: Geleen, country: NL}
    - {name: Gelsenkirchen, country: DE}
    - {name: Gembloux, country: BE}
    - {name: Gemena, country: CD}
    - {name: Gemert, country: NL}
    - {name: General Santos, country: PH}
    - {name: Gennep, country: NL}
    - {name: Genoa, country: IT}
    - {name: Gentbrugge, country: BE}
    - {name: Geoje, country: KR}
    - {name: George Town, country: KY}
    - {name: Georgetown, country: GY}
    - {name: Geraardsbergen, country: BE}
    - {name: Germiston, country: ZA}
    - {name: Ghulja, country: CN}
    - {name: Ghāziābād, aliases: [Ghaziabad], country: IN}
    - {name: Gia Lâm, aliases: [Gia Lam], country: VN}
    - {name: Gifu, country: JP}
    - {name: Gijón, aliases: [Gijon], country: ES}
    - {name: Gilgit, country: PK}
    - {name: Gimpo-si, country: KR}
    - {name: Gitega, country: BI}
    - {name: Giza, country: EG}
    - {name: Glanerbrug, country: NL}
    - {name: Glasgow, country: GB}
    - {name: Glendale, country: US}
    - {name: Gliwice, country: PL}
    - {name: Godomè, aliases: [Godome], country: BJ}
    - {name: Goes, country: NL}
    - {name: Goirle, country: NL}
    - {name: Goiânia, aliases: [Goiania], country: BR}
    - {name: Gojra, country: PK}
    - {name: Gold Coast, country: AU}
    - {name: Golestān, aliases: [Golestan], country: IR}
    - {name: Goma, country: CD}
    - {name: Gombe, country: NG}
    - {name: Gonder, country: ET}
    - {name: Gongheyong, country: CN}
    - {name: Gorakhpur, country: IN}
    - {name: Gorgān, aliases: [Gorgan], country: IR}
    - {name: Gorinchem, country: NL}
    - {name: Gorontalo, country: ID}
    - {name: Gothenburg, country: SE}
    - {name: Gouda, country: NL}
    - {name: Governador Valadares, country: BR}
    - {name: Goyang-si, country: KR}
    - {name: Gqeberha, country: ZA}
    - {name: Grajaú, aliases: [Grajau], country: BR}
    - {name: Granada, country: ES}
    - {name: Grand Rapids, country: US}
    - {name: Gravataí, aliases: [Gravatai], country: BR}
    - {name: Graz, country: AT}
    - {name: Greater Noida, country: IN}
    - {name: Greensboro, country: US}
    - {name: Grimbergen, country: BE}
    - {name: Grivegnée, aliases: [Grivegnee], country: BE}
    - {name: Groesbeek, country: NL}
    - {name: Groot IJsselmonde, country: NL}
    - {name: Grozny, country: RU}
    - {name: Grytviken, country: GS}
    - {name: Guacara, country: VE}
    - {name: Guadalajara, country: MX}
    - {name: Guadalupe, country: MX}
    - {name: Guang'an, country: CN}
    - {name: Guangyuan, country: CN}
    - {name: Guangzhou, country: CN}
    - {name: Guankou, country: CN}
    - {name: Guantánamo, aliases: [Guantanamo], country: CU}
    - {name: Guarenas, country: VE}
    - {name: Guarujá, aliases: [Guaruja], country: BR}
    - {name: Guarulhos, country: BR}
    - {name: Guatemala City, country: GT}
    - {name: Guatire, country: VE}
    - {name: Guayaquil, country: EC}
    - {name: Gucun, country: CN}
    - {name: Guigang, country: CN}
    - {name: Guilin, country: CN}
    - {name: Guiyang, country: CN}
    - {name: Gujangbagh, country: CN}
    - {name: Gujranwala, country: PK}
    - {name: Gujrat, country: PK}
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
    - {name: Haaksbergen, country: NL}
    - {name: Haaltert, country: BE}
    - {name: Haarlem, country: NL}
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
    - {name: Halifax, country: CA}
    - {name: Halle, country: BE}
    - {name: Hamadān, aliases: [Hamadan], country: IR}
    - {name: Hamamatsu, country: JP}
    - {name: Hamburg, country: DE}
    - {name: Hamburg-Mitte, country: DE}
    - {name: Hamburg-Nord, country: DE}
    - {name: Hamhŭng, aliases: [Hamhung], country: KP}
    - {name: Hami, country: CN}
    - {name: Hamm, country: DE}
    - {name: Hamme, country: BE}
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
    - {name: Hardenberg, country: NL}
    - {name: Harderwijk, country: NL}
    - {name: Harelbeke, country: BE}
    - {name: Hargeysa, country: SO}
    - {name: Harlingen, country: NL}
    - {name: Hasselt, country: BE}
    - {name: Hat Yai, country: TH}
    - {name: Havana, country: CU}
    - {name: Hebi, country: CN}
    - {name: Hechi, country: CN}
    - {name: Hechuan, country: CN}
    - {name: Heerenveen, country: NL}
    - {name: Heerhugowaard, country: NL}
    - {name: Heerlen, country: NL}
    - {name: Hefei, country: CN}
    - {name: Hegang, country: CN}
    - {name: Heidelberg, country: DE}
    - {name: Heihe, country: CN}
    - {name: Heiloo, country: NL}
    - {name: Heist-op-den-Berg, country: BE}
    - {name: Helchteren, country: BE}
    - {name: Hellevoetsluis, country: NL}
    - {name: Helmond, country: NL}
    - {name: Helsinki, country: FI}
    - {name: Hendrik-Ido-Ambacht, country: NL}
    - {name: Hengelo, country: NL}
    - {name: Hengshui, country: CN}
    - {name: Hengyang, country: CN}
    - {name: Hepu, country: CN}
    - {name: Herent, country: BE}
    - {name: Herentals, country: BE}
    - {name: Hermosillo, country: MX}
    - {name: Heroica Matamoros, country: MX}
    - {name: Herstal, country: BE}
    - {name: Herzele, country: BE}
    - {name: Herāt, aliases: [Herat], country: AF}
    - {name: Heshan, country: CN}
    - {name: Hetauda, country: NP}
    - {name: Heusden, country: BE}
    - {name: Heusy, country: BE}
    - {name: Heverlee, country: BE}
    - {name: Heyuan, country: CN}
    - {name: Heze, country: CN}
    - {name: Hezhou, country: CN}
    - {name: Hialeah, country: US}
    - {name: Higashihiroshima, country: JP}
    - {name: Higashiosaka, country: JP}
    - {name: Hillegom, country: NL}
    - {name: Hilversum, country: NL}
    - {name: Himeji, country: JP}
    - {name: Hino, country: JP}
    - {name: Hirakata, country: JP}
    - {name: Hiratsuka, country: JP}
    - {name: Hiroshima, country: JP}
    - {name: Hisar, country: IN}
    - {name: Hlaingthaya, country: MM}
    - {name: Ho Chi Minhstad, aliases: [Ho Chi Minh City], country: VN}
    - {name: Hoensbroek, country: NL}
    - {name: Hoge Vucht, country: NL}
    - {name: Hohhot, country: CN}
    - {name: Hoji ya Henda, country: AO}
    - {name: Holguín, aliases: [Holguin], country: CU}
    - {name: Hollywood, country: US}
    - {name: Homs, country: SY}
    - {name: Homyel', country: BY}
    - {name: Honchō, aliases: [Honcho], country: JP}
    - {name: Hong Kong Island, country: HK}
    - {name: Hongkong, aliases: [Hong Kong], country: HK}
    - {name: Hongkou, country: CN}
    - {name: Honiara, country: SB}
    - {name: Honolulu, country: US}
    - {name: Hoogeveen, country: NL}
    - {name: Hoogezand, country: NL}
    - {name: Hoogvliet, country: NL}
    - {name: Horlivka, country: UA}
    - {name: Hortolândia, aliases: [Hortolandia], country: BR}
    - {name: Hosapete, country: IN}
    - {name: Hosūr, aliases: [Hosur], country: IN}
    - {name: Hougang New Town, country: SG}
    - {name: Houston, country: US}
    - {name: Houthalen, country: BE}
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
    - {name: Huayin, country: CN}
    - {name: Hubballi, country: IN}
    - {name: Huissen, country: NL}
    - {name: Huizhou, country: CN}
    - {name: Hulan Ergi, country: CN}
    - {name: Huludao, country: CN}
    - {name: Hulunbuir, country: CN}
    - {name: Humen, country: CN}
    - {name: Huntington Beach, country: US}
    - {name: Huntsville, country: US}
    - {name: Huocheng, country: CN}
    - {name: Hurghada, country: EG}
    - {name: Huy, country: BE}
    - {name: Huzhou, country: CN}
    - {name: Huánuco, aliases: [Huanuco], country: PE}
    - {name: Huế, aliases: [Hue], country: VN}
    - {name: Hwaseong-si, country: KR}
    - {name: Hyderabad, country: IN}
    - {name: Hyesan, country: KP}
    - {name: Hà Tĩnh, aliases: [Ha Tinh], country: VN}
    - {name: Hāpur, aliases: [Hapur], country: IN}
    - {name: Hāthazāri, aliases: [Hathazari], country: BD}
    - {name: Hŭngnam, aliases: [Hungnam], country: KP}
    - {name: H̱olon, aliases: [Holon], country: IL}
    - {name: Hạ Long, aliases: [Ha Long], country: VN}
    - {name: Hải Dương, aliases: [Hai Duong], country: VN}
    - {name: IJmuiden, country: NL}
    - {name: IJsselstein, country: NL}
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
    - {name: Iligan, country: PH}
    - {name: Iligan City, country: PH}
    - {name: Iloilo, country: PH}
    - {name: Ilorin, country: NG}
    - {name: Imperatriz, country: BR}
    - {name: Imphal, country: IN}
    - {name: Imus, country: PH}
    - {name: Incheon, country: KR}
    - {name: Indaiatuba, country: BR}
    - {name: Indianapolis, country: US}
    - {name: Indore, country: IN}
    - {name: Ipatinga, country: BR}
    - {name: Ipoh, country: MY}
    - {name: Iquique, country: CL}
    - {name: Iquitos, country: PE}
    - {name: Irapuato, country: MX}
    - {name: Irbid, country: JO}
    - {name: Iringa, country: TZ}
    - {name: Irkoetsk, aliases: [Irkutsk], country: RU}
    - {name: Ise-Ekiti, country: NG}
    - {name: Isesaki, country: JP}
    - {name: Iseyin, country: NG}
    - {name: Isfahan, country: IR}
    - {name: Isfara, country: TJ}
    - {name: Isiro, country: CD}
    - {name: Iskandar Puteri, country: MY}
    - {name: Islamabad, country: PK}
    - {name: Islington, country: GB}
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
    - {name: Ixelles, country: BE}
    - {name: Ixtapaluca, country: MX}
    - {name: Izegem, country: BE}
    - {name: Izhevsk, country: RU}
    - {name: Iztacalco, country: MX}
    - {name: Iztapalapa, country: MX}
    - {name: Jabalpur, country: IN}
    - {name: Jabaquara, country: BR}
    - {name: Jaboatão dos Guararapes, aliases: [Jaboatao dos Guararapes], country: BR}
    - {name: Jacareí, aliases: [Jacarei], country: BR}
    - {name: Jacksonville, country: US}
    - {name: Jacobabad, country: PK}
    - {name: Jaipur, country: IN}
    - {name: Jakarta, country: ID}
    - {name: Jalalpur Pirwala, country: PK}
    - {name: Jalandhar, country: IN}
    - {name: Jalgaon, country: IN}
    - {name: Jalālābād, aliases: [Jalalabad], country: AF}
    - {name: Jambes, country: BE}
    - {name: Jambi City, country: ID}
    - {name: Jamestown, country: SH}
    - {name: Jammu, country: IN}
    - {name: Jamnagar, country: IN}
    - {name: Jamshedpur, country: IN}
    - {name: Janakpur, country: NP}
    - {name: Jaraguá, aliases: [Jaragua], country: BR}
    - {name: Jardim Angela, country: BR}
    - {name: Jardim Sao Luis, country: BR}
    - {name: Jayapura, country: ID}
    - {name: Jebel Ali, country: AE}
    - {name: Jeddah, country: SA}
    - {name: Jeju City, country: KR}
    - {name: Jekaterinenburg, aliases: [Yekaterinburg], country: RU}
    - {name: Jember, country: ID}
    - {name: Jeonju, country: KR}
    - {name: Jepara, country: ID}
    - {name: Jerevan, aliases: [Yerevan], country: AM}
    - {name: Jerez de la Frontera, country: ES}
    - {name: Jersey City, country: US}
    - {name: Jessore, country: BD}
    - {name: Jette, country: BE}
    - {name: Jhang Sadr, country: PK}
    - {name: Jhelum, country: PK}
    - {name: Jhānsi, aliases: [Jhansi], country: IN}
    - {name: Ji'an, country: CN}
    - {name: Jiading, country: CN}
    - {name: Jiamusi, country: CN}
    - {name: Jiangmen, country: CN}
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
    - {name: Jingling, country: CN}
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
    - {name: Johor Bahru, country: MY}
    - {name: Joinville, country: BR}
    - {name: José C. Paz, aliases: [Jose C. Paz], country: AR}
    - {name: João Pessoa, aliases: [Joao Pessoa], country: BR}
    - {name: Juazeiro, country: BR}
    - {name: Juazeiro do Norte, country: BR}
    - {name: Juba, country: SS}
    - {name: Juiz de Fora, country: BR}
    - {name: Juliaca, country: PE}
    - {name: Julianadorp, country: NL}
    - {name: Jumet, country: BE}
    - {name: Jundiaí, aliases: [Jundiai], country: BR}
    - {name: Jurong Town, country: SG}
    - {name: Jurong West, country: SG}
    - {name: Jājmau, aliases: [Jajmau], country: IN}
    - {name: Jālna, aliases: [Jalna], country: IN}
    - {name: Jūnāgadh, aliases: [Junagadh], country: IN}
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
    - {name: Kalemyo, country: MM}
    - {name: Kaliningrad, country: RU}
    - {name: Kalininskiy, country: RU}
    - {name: Kallakurichi, country: IN}
    - {name: Kalmthout, country: BE}
    - {name: Kaluga, country: RU}
    - {name: Kalyān, aliases: [Kalyan], country: IN}
    - {name: Kamina, country: CD}
    - {name: Kamirenjaku, country: JP}
    - {name: Kamoke, country: PK}
    - {name: Kampala, country: UG}
    - {name: Kampong Baharu Cheras Batu Sebelas, country: MY}
    - {name: Kampung Baru Subang, country: MY}
    - {name: Kampung Kangkar Teberau, country: MY}
    - {name: Kampung Larkin Lama, country: MY}
    - {name: Kamyanske, country: UA}
    - {name: Kananga, country: CD}
    - {name: Kanayannur, country: IN}
    - {name: Kanazawa, country: JP}
    - {name: Kanchipuram, country: IN}
    - {name: Kandahār, aliases: [Kandahar], country: AF}
    - {name: Kanggye, country: KP}
    - {name: Kankan, country: GN}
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
    - {name: Karol Bāgh, aliases: [Karol Bagh], country: IN}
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
    - {name: Kasterlee, country: BE}
    - {name: Kasugai, country: JP}
    - {name: Kasukabe, country: JP}
    - {name: Kasulu, country: TZ}
    - {name: Kasur, country: PK}
    - {name: Kathmandu, country: NP}
    - {name: Katihar, country: IN}
    - {name: Katowice, country: PL}
    - {name: Katsina, country: NG}
    - {name: Katsushika, country: JP}
    - {name: Katwijk aan Zee, country: NL}
    - {name: Kaunas, country: LT}
    - {name: Kawagoe, country: JP}
    - {name: Kawaguchi, country: JP}
    - {name: Kawasaki, country: JP}
    - {name: Kayes, country: ML}
    - {name: Kayseri, country: TR}
    - {name: Kazan, country: RU}
    - {name: Kediri, country: ID}
    - {name: Keelung, country: TW}
    - {name: Kelar, country: IQ}
    - {name: Kemerovo, country: RU}
    - {name: Kendari, country: ID}
    - {name: Kenema, country: SL}
    - {name: Kenitra, country: MA}
    - {name: Kerkrade, country: NL}
    - {name: Kerman, country: IR}
    - {name: Kermanshah, country: IR}
    - {name: Kessel-Lo, country: BE}
    - {name: Khabarovsk, country: RU}
    - {name: Khairpur Mir's, country: PK}
    - {name: Khamis Mushait, country: SA}
    - {name: Khammam, country: IN}
    - {name: Khandwa, country: IN}
    - {name: Kharagpur, country: IN}
    - {name: Kharkiv, country: UA}
    - {name: Khartoem, aliases: [Khartoum], country: SD}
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
    - {name: Kielce, country: PL}
    - {name: Kigali, country: RW}
    - {name: Kigoma, country: TZ}
    - {name: Kikolo, country: AO}
    - {name: Kikuyu, country: KE}
    - {name: Kikwit, country: CD}
    - {name: Kilamba, country: AO}
    - {name: Kima Kieza, country: AO}
    - {name: Kimhae, country: KR}
    - {name: Kindu, country: CD}
    - {name: Kingston upon Hull, country: GB}
    - {name: Kingstown, country: VC}
    - {name: Kinshasa, country: CD}
    - {name: Kirkuk, country: IQ}
    - {name: Kirov, country: RU}
    - {name: Kirāri Sulemānnagar, aliases: [Kirari Sulemannagar], country: IN}
    - {name: Kisangani, country: CD}
    - {name: Kishiwada, country: JP}
    - {name: Kismayo, country: SO}
    - {name: Kisumu, country: KE}
    - {name: Kita, country: JP}
    - {name: Kitakyushu, country: JP}
    - {name: Kitwe, country: ZM}
    - {name: Klang, country: MY}
    - {name: Kleef, aliases: [Kleve], country: DE}
    - {name: Klerksdorp, country: ZA}
    - {name: Kluang, country: MY}
    - {name: Klungkung, country: ID}
    - {name: Knokke-Heist, country: BE}
    - {name: Knoxville, country: US}
    - {name: Kochi, country: IN}
    - {name: Kodaira, country: JP}
    - {name: Koekelberg, country: BE}
    - {name: Koersel, country: BE}
    - {name: Koksijde, country: BE}
    - {name: Kolhāpur, aliases: [Kolhapur], country: IN}
    - {name: Kolkata, country: IN}
    - {name: Kollam, country: IN}
    - {name: Kolwezi, country: CD}
    - {name: Kom Ombo, country: EG}
    - {name: Komsomolsk-on-Amur, country: RU}
    - {name: Kon Tum, country: VN}
    - {name: Konak, country: TR}
    - {name: Konibodom, country: TJ}
    - {name: Kontich, country: BE}
    - {name: Konya, country: TR}
    - {name: Korba, country: IN}
    - {name: Korhogo, country: CI}
    - {name: Korla, country: CN}
    - {name: Koronadal, country: PH}
    - {name: Korrewegwijk, country: NL}
    - {name: Kortenberg, country: BE}
    - {name: Koshigaya, country: JP}
    - {name: Kostanay, country: KZ}
    - {name: Kosti, country: SD}
    - {name: Kostroma, country: RU}
    - {name: Kota, country: IN}
    - {name: Kota Bharu, country: MY}
    - {name: Kota Damansara, country: MY}
    - {name: Kota Kinabalu, country: MY}
    - {name: Kota Kuala Muda, country: MY}
    - {name: Kotō, country: JP}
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
    - {name: Krasnojarsk, aliases: [Krasnoyarsk], country: RU}
    - {name: Krefeld, country: DE}
    - {name: Kremenchuk, country: UA}
    - {name: Krimpen aan den IJssel, country: NL}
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
    - {name: Kunming, country: CN}
    - {name: Kunri, country: PK}
    - {name: Kunshan, country: CN}
    - {name: Kupang, country: ID}
    - {name: Kurashiki, country: JP}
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
    - {name: L'Hospitalet de Llobregat, country: ES}
    - {name: La Ceiba, country: HN}
    - {name: La Louvière, aliases: [La Louviere], country: BE}
    - {name: La Paz, country: BO}
    - {name: La Pintana, country: CL}
    - {name: La Plata, country: AR}
    - {name: La Romana, country: DO}
    - {name: Lagos, country: NG}
    - {name: Lahore, country: PK}
    - {name: Laibin, country: CN}
    - {name: Laiwu, country: CN}
    - {name: Laixi, country: CN}
    - {name: Lal Bahadur Nagar, country: IN}
    - {name: Lanaken, country: BE}
    - {name: Langfang, country: CN}
    - {name: Lanzhou, country: CN}
    - {name: Lanús, aliases: [Lanus], country: AR}
    - {name: Laohekou, country: CN}
    - {name: Lapu-Lapu City, country: PH}
    - {name: Laredo, country: US}
    - {name: Larkana, country: PK}
    - {name: Las Palmas de Gran Canaria, country: ES}
    - {name: Las Piñas, aliases: [Las Pinas], country: PH}
    - {name: Las Tunas, country: CU}
    - {name: Latacunga, country: EC}
    - {name: Latakia, country: SY}
    - {name: Latina, country: ES}
    - {name: Latour, country: SR}
    - {name: Latur, country: IN}
    - {name: Lauro de Freitas, country: BR}
    - {name: Le Havre, country: FR}
    - {name: Lebbeke, country: BE}
    - {name: Leeds, country: GB}
    - {name: Leerdam, country: NL}
    - {name: Leeuwarden, country: NL}
    - {name: Leicester, country: GB}
    - {name: Leiderdorp, country: NL}
    - {name: Leidsche Rijn, country: NL}
    - {name: Leipzig, country: DE}
    - {name: Lekki, country: NG}
    - {name: Lelydorp, country: SR}
    - {name: Lelystad, country: NL}
    - {name: Leshan, country: CN}
    - {name: Lessines, country: BE}
    - {name: Leusden, country: NL}
    - {name: Lexington, country: US}
    - {name: Lexington-Fayette, country: US}
    - {name: León de los Aldama, aliases: [Leon de los Aldama], country: MX}
    - {name: Lhasa, country: CN}
    - {name: Lhoka, country: CN}
    - {name: Lhokseumawe, country: ID}
    - {name: Lianshan, country: CN}
    - {name: Lianyungang, country: CN}
    - {name: Liaocheng, country: CN}
    - {name: Liaoyang, country: CN}
    - {name: Libertad, country: PH}
    - {name: Liberty, country: US}
    - {name: Libreville, country: GA}
    - {name: Lichinga, country: MZ}
    - {name: Lichtenvoorde, country: NL}
    - {name: Lijiang, country: CN}
    - {name: Likasi, country: CD}
    - {name: Lille, country: FR}
    - {name: Lilongwe, country: MW}
    - {name: Lima, country: PE}
    - {name: Limeira, country: BR}
    - {name: Lincang, country: CN}
    - {name: Lincoln, country: US}
    - {name: Lindenholt, country: NL}
    - {name: Linfen, country: CN}
    - {name: Linqu, country: CN}
    - {name: Linxia Chengguanzhen, country: CN}
    - {name: Linyi, country: CN}
    - {name: Linz, country: AT}
    - {name: Lipa City, country: PH}
    - {name: Lipetsk, country: RU}
    - {name: Lishui, country: CN}
    - {name: Lisse, country: NL}
    - {name: Little Rock, country: US}
    - {name: Liupanshui, country: CN}
    - {name: Liuzhou, country: CN}
    - {name: Liverpool, country: GB}
    - {name: Liège, country: BE}
    - {name: Ljubljana, country: SI}
    - {name: Loa Janan, country: ID}
    - {name: Lobito, country: AO}
    - {name: Lochristi, country: BE}
    - {name: Logan City, country: AU}
    - {name: Loja, country: EC}
    - {name: Lokeren, country: BE}
    - {name: Lommel, country: BE}
    - {name: Lomé, country: TG}
    - {name: London, country: CA}
    - {name: Londrina, country: BR}
    - {name: Long Beach, country: US}
    - {name: Long Bien, country: VN}
    - {name: Long Xuyên, aliases: [Long Xuyen], country: VN}
    - {name: Longgang, country: CN}
    - {name: Longling County, country: CN}
    - {name: Longshan, country: CN}
    - {name: Longueuil, country: CA}
    - {name: Longyan, country: CN}
    - {name: Longyearbyen, country: SJ}
    - {name: Loon op Zand, country: NL}
    - {name: Los Angeles, country: US}
    - {name: Los Mochis, country: MX}
    - {name: Los Teques, country: VE}
    - {name: Loudi, country: CN}
    - {name: Louisville, country: US}
    - {name: Louvain-la-Neuve, country: BE}
    - {name: Lu'an, country: CN}
    - {name: Luancheng, country: CN}
    - {name: Luanda, country: AO}
    - {name: Luanshya, country: ZM}
    - {name: Lubango, country: AO}
    - {name: Lubbock, country: US}
    - {name: Lublin, country: PL}
    - {name: Lubuklinggau, country: ID}
    - {name: Lubumbashi, country: CD}
    - {name: Lucca, country: IT}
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
    - {name: Luzern, country: CH}
    - {name: Luzhou, country: CN}
    - {name: Luziânia, aliases: [Luziania], country: BR}
    - {name: Lviv, country: UA}
    - {name: Lyon, country: FR}
    - {name: Lübeck, aliases: [Lubeck], country: DE}
    - {name: Lüliang, aliases: [Luliang], country: CN}
    - {name: Lạng Sơn, aliases: [Lang Son], country: VN}
    - {name: Ma On Shan, country: HK}
    - {name: Ma'anshan, country: CN}
    - {name: Maarssen, country: NL}
    - {name: Maaseik, country: BE}
    - {name: Maasmechelen, country: BE}
    - {name: Maaspoort, country: NL}
    - {name: Maassluis, country: NL}
    - {name: Macapá, aliases: [Macapa], country: BR}
    - {name: Macau, country: MO}
    - {name: Macclesfield, country: GB}
    - {name: Maceió, aliases: [Maceio], country: BR}
    - {name: Machala, country: EC}
    - {name: Machida, country: JP}
    - {name: Machilīpatnam, aliases: [Machilipatnam], country: IN}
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
    - {name: Magé, aliases: [Mage], country: BR}
    - {name: Mahajanga, country: MG}
    - {name: Maharagama, country: LK}
    - {name: Mahbūbnagar, aliases: [Mahbubnagar], country: IN}
    - {name: Maheshtala, country: IN}
    - {name: Mahesāna, aliases: [Mahesana], country: IN}
    - {name: Mahilyow, country: BY}
    - {name: Mahé, country: SC}
    - {name: Maianga, country: AO}
    - {name: Maiduguri, country: NG}
    - {name: Mainz, country: DE}
    - {name: Maipú, aliases: [Maipu], country: CL}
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
    - {name: Maldegem, country: BE}
    - {name: Malden, country: US}
    - {name: Malegaon, country: IN}
    - {name: Malingao, country: PH}
    - {name: Malir Cantonment, country: PK}
    - {name: Mallawī, aliases: [Mallawi], country: EG}
    - {name: Malmö, aliases: [Malmo], country: SE}
    - {name: Malolos, country: PH}
    - {name: Maltepe, country: TR}
    - {name: Mamoudzou, country: YT}
    - {name: Man'gyŏngdae-ri, aliases: [Man'gyongdae-ri], country: KP}
    - {name: Manado, country: ID}
    - {name: Manage, country: BE}
    - {name: Managua, country: NI}
    - {name: Manama, country: BH}
    - {name: Manaus, country: BR}
    - {name: Manchester, country: GB}
    - {name: Mandalay, country: MM}
    - {name: Mandaluyong, country: PH}
    - {name: Mandaluyong City, country: PH}
    - {name: Mandaue City, country: PH}
    - {name: Mangaluru, country: IN}
    - {name: Manhattan, country: US}
    - {name: Manilla, aliases: [Manila], country: PH}
    - {name: Manisa, country: TR}
    - {name: Manizales, country: CO}
    - {name: Mannheim, country: DE}
    - {name: Mansilingan, country: PH}
    - {name: Manta, country: EC}
    - {name: Mantampay, country: PH}
    - {name: Mantua, country: IT}
    - {name: Manukau City, country: NZ}
    - {name: Manéah, aliases: [Maneah], country: GN}
    - {name: Maoming, country: CN}
    - {name: Maputo, country: MZ}
    - {name: Mar del Plata, country: AR}
    - {name: Mar'ino, country: RU}
    - {name: Maracaibo, country: VE}
    - {name: Maracanaú, aliases: [Maracanau], country: BR}
    - {name: Maracay, country: VE}
    - {name: Maradi, country: NE}
    - {name: Marawi City, country: PH}
    - {name: Marche-en-Famenne, country: BE}
    - {name: Marchienne-au-Pont, country: BE}
    - {name: Marcinelle, country: BE}
    - {name: Marcory, country: CI}
    - {name: Mardan, country: PK}
    - {name: Marg‘ilon, country: UZ}
    - {name: Mariakerke, country: BE}
    - {name: Maricá, aliases: [Marica], country: BR}
    - {name: Mariehamn, country: AX}
    - {name: Marienthal, country: DE}
    - {name: Marigot, country: MF}
    - {name: Marikina City, country: PH}
    - {name: Maringá, aliases: [Maringa], country: BR}
    - {name: Mariupol, country: UA}
    - {name: Marka, country: SO}
    - {name: Markham, country: CA}
    - {name: Marne La Vallée, aliases: [Marne La Vallee], country: FR}
    - {name: Maroua, country: CM}
    - {name: Marrakesh, country: MA}
    - {name: Marseille, country: FR}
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
    - {name: Matsumoto, country: JP}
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
    - {name: Mdantsane, country: ZA}
    - {name: Meads, country: US}
    - {name: Mechelen-aan-de-Maas, country: BE}
    - {name: Medan, country: ID}
    - {name: Medellín, aliases: [Medellin], country: CO}
    - {name: Medemblik, country: NL}
    - {name: Medina, country: US}
    - {name: Meern, aliases: [De Meern], country: NL}
    - {name: Meerut, country: IN}
    - {name: Meguro, country: JP}
    - {name: Meise, country: BE}
    - {name: Meishan, country: CN}
    - {name: Meizhou, country: CN}
    - {name: Mek'ele, country: ET}
    - {name: Meknes, country: MA}
    - {name: Melbourne, country: AU}
    - {name: Memphis, country: US}
    - {name: Mengzi, country: CN}
    - {name: Menongue, country: AO}
    - {name: Mentougou, country: CN}
    - {name: Meppel, country: NL}
    - {name: Merelbeke, country: BE}
    - {name: Merenwijk, country: NL}
    - {name: Merkezefendi, country: TR}
    - {name: Merksem, country: BE}
    - {name: Merlo, country: AR}
    - {name: Mersin, country: TR}
    - {name: Mesa, country: US}
    - {name: Messina, country: IT}
    - {name: Mexicali, country: MX}
    - {name: Mexico City, country: MX}
    - {name: Meycauayan, country: PH}
    - {name: Miami, country: US}
    - {name: Mianyang, country: CN}
    - {name: Middelburg, country: ZA}
    - {name: Middelharnis, country: NL}
    - {name: Middelkerke, country: BE}
    - {name: Miguel Hidalgo, country: MX}
    - {name: Mijdrecht, country: NL}
    - {name: Milton Keynes, country: GB}
    - {name: Milwaukee, country: US}
    - {name: Minamirinkan, country: JP}
    - {name: Minato, country: JP}
    - {name: Minato City, country: JP}
    - {name: Mingora, country: PK}
    - {name: Minhang, country: CN}
    - {name: Minneapolis, country: US}
    - {name: Minsk, country: BY}
    - {name: Minya, country: EG}
    - {name: Miri, country: MY}
    - {name: Mirpur Khas, country: PK}
    - {name: Mirpur Model Thana, country: BD}
    - {name: Mirzāpur, aliases: [Mirzapur], country: IN}
    - {name: Misratah, country: LY}
    - {name: Mississauga, country: CA}
    - {name: Mito, country: JP}
    - {name: Mixco, country: GT}
    - {name: Miyazaki, country: JP}
    - {name: Mocuba, country: MZ}
    - {name: Modesto, country: US}
    - {name: Mogadishu, country: SO}
    - {name: Mogi das Cruzes, country: BR}
    - {name: Mohammadpur, country: BD}
    - {name: Mohammedia, country: MA}
    - {name: Mokotów, aliases: [Mokotow], country: PL}
    - {name: Mokpo, country: KR}
    - {name: Molenbeek-Saint-Jean, country: BE}
    - {name: Mombasa, country: KE}
    - {name: Monclova, country: MX}
    - {name: Monrovia, country: LR}
    - {name: Mons, country: BE}
    - {name: Monterrey, country: MX}
    - {name: Montería, aliases: [Monteria], country: CO}
    - {name: Montes Claros, country: BR}
    - {name: Montevideo, country: UY}
    - {name: Montignies-sur-Sambre, country: BE}
    - {name: Montpellier, country: FR}
    - {name: Montréal, aliases: [Montreal], country: CA}
    - {name: Morelia, country: MX}
    - {name: Moreno Valley, country: US}
    - {name: Morioka, country: JP}
    - {name: Morlanwelz-Mariemont, country: BE}
    - {name: Morogoro, country: TZ}
    - {name: Moroni, country: KM}
    - {name: Mortsel, country: BE}
    - {name: Morvi, country: IN}
    - {name: Morādābād, aliases: [Moradabad], country: IN}
    - {name: Moshi, country: TZ}
    - {name: Mossamedes, country: AO}
    - {name: Mossoró, aliases: [Mossoro], country: BR}
    - {name: Mosul, country: IQ}
    - {name: Motijheel, country: BD}
    - {name: Moundou, country: TD}
    - {name: Mouscron, country: BE}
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
    - {name: Mumbai, country: IN}
    - {name: Munder Buiten, country: SR}
    - {name: Munger, country: IN}
    - {name: Muntinlupa, country: PH}
    - {name: Muratpaşa, aliases: [Muratpasa], country: TR}
    - {name: Murcia, country: ES}
    - {name: Muridke, country: PK}
    - {name: Murmansk, country: RU}
    - {name: Murwāra, aliases: [Murwara], country: IN}
    - {name: Musaffah, country: AE}
    - {name: Muscat, country: OM}
    - {name: Mushin, country: NG}
    - {name: Mutare, country: ZW}
    - {name: Muzaffargarh, country: PK}
    - {name: Muzaffarnagar, country: IN}
    - {name: Muzaffarpur, country: IN}
    - {name: Muzaffarābād, aliases: [Muzaffarabad], country: PK}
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
    - {name: Münster, country: DE}
    - {name: Mỹ Tho, aliases: [My Tho], country: VN}
    - {name: N'Djamena, country: TD}
    - {name: NIA Valencia, country: PH}
    - {name: Naaldwijk, country: NL}
    - {name: Naarden, country: NL}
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
    - {name: Nampula, country: MZ}
    - {name: Namur, country: BE}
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
    - {name: Nara-shi, country: JP}
    - {name: Narayanganj, country: BD}
    - {name: Narela, country: IN}
    - {name: Narsingdi, country: BD}
    - {name: Nashik, country: IN}
    - {name: Nashville, country: US}
    - {name: Nasimshahr, country: IR}
    - {name: Nasiriyah, country: IQ}
    - {name: Nassau, country: BS}
    - {name: Nasīm Shahr, aliases: [Nasim Shahr], country: IR}
    - {name: Natal, country: BR}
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
    - {name: Neerpelt, country: BE}
    - {name: Neihu, country: TW}
    - {name: Neijiang, country: CN}
    - {name: Neiva, country: CO}
    - {name: Nellore, country: IN}
    - {name: Netanya, country: IL}
    - {name: Neue Neustadt, country: DE}
    - {name: Neuquén, aliases: [Neuquen], country: AR}
    - {name: New Cairo, country: EG}
    - {name: New Delhi, country: IN}
    - {name: New Kingston, country: JM}
    - {name: New Orleans, country: US}
    - {name: New South Memphis, country: US}
    - {name: New Taipei City, country: TW}
    - {name: New Territories, country: HK}
    - {name: Newark, country: US}
    - {name: Newcastle, country: AU}
    - {name: Newcastle upon Tyne, country: GB}
    - {name: Neyagawa, country: JP}
    - {name: Neyshābūr, aliases: [Neyshabur], country: IR}
    - {name: Ngaoundéré, aliases: [Ngaoundere], country: CM}
    - {name: Nghi Sơn, aliases: [Nghi Son], country: VN}
    - {name: Nha Trang, country: VN}
    - {name: Niamey, country: NE}
    - {name: Nianbo, country: CN}
    - {name: Nice, country: FR}
    - {name: Nicolás Romero, aliases: [Nicolas Romero], country: MX}
    - {name: Nicosia, country: CY}
    - {name: Nieuw-Vennep, country: NL}
    - {name: Nieuwegein, country: NL}
    - {name: Niigata, country: JP}
    - {name: Nijkerk, country: NL}
    - {name: Nijlen, country: BE}
    - {name: Nijmegen, country: NL}
    - {name: Nijvel, aliases: [Nivelles], country: BE}
    - {name: Nijverdal, country: NL}
    - {name: Nilüfer, aliases: [Nilufer], country: TR}
    - {name: Ningbo, country: CN}
    - {name: Ningde, country: CN}
    - {name: Ninh Hòa, aliases: [Ninh Hoa], country: VN}
    - {name: Ninove, country: BE}
    - {name: Nishi-Tokyo-shi, country: JP}
    - {name: Nishinomiya, country: JP}
    - {name: Niterói, aliases: [Niteroi], country: BR}
    - {name: Nizhnekamsk, country: RU}
    - {name: Nizhnevartovsk, country: RU}
    - {name: Nizhniy Novgorod, country: RU}
    - {name: Nizhny Tagil, country: RU}
    - {name: Nizāmābād, aliases: [Nizamabad], country: IN}
    - {name: Niš, country: RS}
    - {name: Nnewi, country: NG}
    - {name: Nogales, country: MX}
    - {name: Noida, country: IN}
    - {name: Noordwijk-Binnen, country: NL}
    - {name: Nootdorp, country: NL}
    - {name: North Las Vegas, country: US}
    - {name: North Shore, country: NZ}
    - {name: Northampton, country: GB}
    - {name: Nossa Senhora do Socorro, country: BR}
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
    - {name: Nuenen, country: NL}
    - {name: Nuevo Laredo, country: MX}
    - {name: Nukus, country: UZ}
    - {name: Nunspeet, country: NL}
    - {name: Nuremberg, country: DE}
    - {name: Nuuk, country: GL}
    - {name: Nyala, country: SD}
    - {name: Nyingchi, country: CN}
    - {name: Nzérékoré, aliases: [Nzerekore], country: GN}
    - {name: Nāgarpur, aliases: [Nagarpur], country: BD}
    - {name: Nāgercoil, aliases: [Nagercoil], country: IN}
    - {name: Nāngloi Jāt, aliases: [Nangloi Jat], country: IN}
    - {name: Oakland, country: US}
    - {name: Oakville, country: CA}
    - {name: Oaxaca, country: MX}
    - {name: Obalende, country: NG}
    - {name: Oberhausen, country: DE}
    - {name: Obolon, country: UA}
    - {name: Odesa, country: UA}
    - {name: Oegstgeest, country: NL}
    - {name: Ogbomoso, country: NG}
    - {name: Oisterwijk, country: NL}
    - {name: Ojo de Agua, country: MX}
    - {name: Okara, country: PK}
    - {name: Okayama, country: JP}
    - {name: Okazaki, country: JP}
    - {name: Okene, country: NG}
    - {name: Oklahoma City, country: US}
    - {name: Oldenzaal, country: NL}
    - {name: Olinda, country: BR}
    - {name: Olongapo, country: PH}
    - {name: Omaha, country: US}
    - {name: Omdurman, country: SD}
    - {name: Ommoord, country: NL}
    - {name: Omsk, country: RU}
    - {name: Ondo, country: NG}
    - {name: Ongole, country: IN}
    - {name: Onitsha, country: NG}
    - {name: Oosterhout, country: NL}
    - {name: Oostkamp, country: BE}
    - {name: Ooty, country: IN}
    - {name: Oran, country: DZ}
    - {name: Oranjestad, country: AW}
    - {name: Ordos, country: CN}
    - {name: Ordu, country: TR}
    - {name: Orenburg, country: RU}
    - {name: Ormoc, country: PH}
    - {name: Orsk, country: RU}
    - {name: Oruro, country: BO}
    - {name: Orël, country: RU}
    - {name: Orūmīyeh, aliases: [Orumiyeh], country: IR}
    - {name: Osaka, country: JP}
    - {name: Osan, country: KR}
    - {name: Osasco, country: BR}
    - {name: Osh, country: KG}
    - {name: Oslo, country: 'NO'}
    - {name: Osmaniye, country: TR}
    - {name: Osogbo, country: NG}
    - {name: Oss, country: NL}
    - {name: Ostrava, country: CZ}
    - {name: Ota, aliases: [Ōta], country: JP}
    - {name: Ottawa, country: CA}
    - {name: Ouagadougou, country: BF}
    - {name: Oud-Beijerland, country: NL}
    - {name: Oudenaarde, country: BE}
    - {name: Oujda, country: MA}
    - {name: Oulu, country: FI}
    - {name: Oupeye, country: BE}
    - {name: Overijse, country: BE}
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
    - {name: Pak Kret, country: TH}
    - {name: Palacio, country: ES}
    - {name: Palangkaraya, country: ID}
    - {name: Palembang, country: ID}
    - {name: Palermo, country: IT}
    - {name: Palikir, country: FM}
    - {name: Pallabi, country: BD}
    - {name: Pallāvaram, aliases: [Pallavaram], country: IN}
    - {name: Palmas, country: BR}
    - {name: Palmira, country: CO}
    - {name: Palu, country: ID}
    - {name: Pamplona, country: ES}
    - {name: Panabo, country: PH}
    - {name: Panama City, country: PA}
    - {name: Panchkula, country: IN}
    - {name: Pangkalpinang, country: ID}
    - {name: Panipat, country: IN}
    - {name: Panjin, country: CN}
    - {name: Panshan, country: CN}
    - {name: Panvel, country: IN}
    - {name: Panzhihua, country: CN}
    - {name: Papeete, country: PF}
    - {name: Papendrecht, country: NL}
    - {name: Paradise, country: US}
    - {name: Parakou, country: BJ}
    - {name: Paramaribo, country: SR}
    - {name: Paranaque City, country: PH}
    - {name: Paraná, aliases: [Parana], country: AR}
    - {name: Parauapebas, country: BR}
    - {name: Parbhani, country: IN}
    - {name: Parma, country: IT}
    - {name: Parnamirim, country: BR}
    - {name: Pasarkemis, country: ID}
    - {name: Pasay, country: PH}
    - {name: Pasig City, country: PH}
    - {name: Pasir Gudang, country: MY}
    - {name: Pasir Mas, country: MY}
    - {name: Pasto, country: CO}
    - {name: Pasuruan, country: ID}
    - {name: Pathein, country: MM}
    - {name: Patiāla, aliases: [Patiala], country: IN}
    - {name: Patna, country: IN}
    - {name: Paulista, country: BR}
    - {name: Pavlodar, country: KZ}
    - {name: Paya Terubong, country: MY}
    - {name: Peicheng, country: CN}
    - {name: Pekalongan, country: ID}
    - {name: Pekanbaru, country: ID}
    - {name: Pelentong, country: MY}
    - {name: Pelotas, country: BR}
    - {name: Pematangsiantar, country: ID}
    - {name: Pemba, country: MZ}
    - {name: Pengze, country: CN}
    - {name: Penza, country: RU}
    - {name: Peoria, country: US}
    - {name: Percut, country: ID}
    - {name: Pereira, country: CO}
    - {name: Perth, country: AU}
    - {name: Peshawar, country: PK}
    - {name: Petaling Jaya, country: MY}
    - {name: Petare, country: VE}
    - {name: Petaẖ Tiqva, aliases: [Petah Tiqva], country: IL}
    - {name: Petrolina, country: BR}
    - {name: Petropavl, country: KZ}
    - {name: Petrozavodsk, country: RU}
    - {name: Petrópolis, aliases: [Petropolis], country: BR}
    - {name: Peñalolén, aliases: [Penalolen], country: CL}
    - {name: Phan Rang-Tháp Chàm, aliases: [Phan Rang-Thap Cham], country: VN}
    - {name: Phan Thiết, aliases: [Phan Thiet], country: VN}
    - {name: Philadelphia, country: US}
    - {name: Philipsburg, country: SX}
    - {name: Phnom Penh, country: KH}
    - {name: Phoenix, country: US}
    - {name: Phra Pradaeng, country: TH}
    - {name: Phu Quoc, country: VN}
    - {name: Phú Mỹ, aliases: [Phu My], country: VN}
    - {name: Phổ Yên, aliases: [Pho Yen], country: VN}
    - {name: Pietermaritzburg, country: ZA}
    - {name: Pijnacker, country: NL}
    - {name: Pikine, country: SN}
    - {name: Pimpri, country: IN}
    - {name: Pimpri-Chinchwad, country: IN}
    - {name: Pindi Bhattian, country: PK}
    - {name: Pingdingshan, country: CN}
    - {name: Pingdu, country: CN}
    - {name: Pingliang, country: CN}
    - {name: Pingxiang, country: CN}
    - {name: Piracicaba, country: BR}
    - {name: Pisa, country: IT}
    - {name: Pittsburgh, country: US}
    - {name: Piura, country: PE}
    - {name: Pizhou, country: CN}
    - {name: Plano Piloto, country: BR}
    - {name: Plovdiv, country: BG}
    - {name: Plymouth, country: GB}
    - {name: Podgorica, country: ME}
    - {name: Pohang, country: KR}
    - {name: Pointe-Noire, country: CG}
    - {name: Pokhara, country: NP}
    - {name: Polokwane, country: ZA}
    - {name: Poltava, country: UA}
    - {name: Pont-à-Celles, aliases: [Pont-a-Celles], country: BE}
    - {name: Ponta Grossa, country: BR}
    - {name: Pontbuiten, country: SR}
    - {name: Pontianak, country: ID}
    - {name: Popayán, aliases: [Popayan], country: CO}
    - {name: Poperinge, country: BE}
    - {name: Porlamar, country: VE}
    - {name: Port Harcourt, country: NG}
    - {name: Port Louis, country: MU}
    - {name: Port Moresby, country: PG}
    - {name: Port Said, country: EG}
    - {name: Port Sudan, country: SD}
    - {name: Port of Spain, country: TT}
    - {name: Port-au-Prince, country: HT}
    - {name: Port-aux-Français, aliases: [Port-aux-Francais], country: TF}
    - {name: Port-de-Paix, country: HT}
    - {name: Portland, country: US}
    - {name: Porto, country: PT}
    - {name: Porto Alegre, country: BR}
    - {name: Porto Velho, country: BR}
    - {name: Porto-Novo, country: BJ}
    - {name: Portoviejo, country: EC}
    - {name: Portsmouth, country: GB}
    - {name: Posadas, country: AR}
    - {name: Poznań, aliases: [Poznan], country: PL}
    - {name: Praia Grande, country: BR}
    - {name: Prato, country: IT}
    - {name: Pravyi Bereh, country: UA}
    - {name: Prayagraj, country: IN}
    - {name: Presidente Prudente, country: BR}
    - {name: Pretoria, country: ZA}
    - {name: Pristina, country: XK}
    - {name: Probolinggo, country: ID}
    - {name: Prokop'yevsk, country: RU}
    - {name: Providence, country: US}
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
    - {name: Puri, country: IN}
    - {name: Purmerend, country: NL}
    - {name: Purnia, country: IN}
    - {name: Purwokerto, country: ID}
    - {name: Putian, country: CN}
    - {name: Putuo, country: CN}
    - {name: Puurs, country: BE}
    - {name: Puxi, country: CN}
    - {name: Puyang, country: CN}
    - {name: Pyeongtaek, country: KR}
    - {name: Pyongyang, country: KP}
    - {name: Péruwelz, aliases: [Peruwelz], country: BE}
    - {name: Pétionville, aliases: [Petionville], country: HT}
    - {name: Pākdasht, aliases: [Pakdasht], country: IR}
    - {name: Pāli, country: IN}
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
    - {name: Quaregnon, country: BE}
    - {name: Quebec, aliases: [Québec], country: CA}
    - {name: Queens, country: US}
    - {name: Quelimane, country: MZ}
    - {name: Quetta, country: PK}
    - {name: Quezon City, country: PH}
    - {name: Qui Nhon, country: VN}
    - {name: Quilicura, country: CL}
    - {name: Quilmes, country: AR}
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
    - {name: Raalte, country: NL}
    - {name: Rabat, country: MA}
    - {name: Radom, country: PL}
    - {name: Rahim Yar Khan, country: PK}
    - {name: Rainville, country: SR}
    - {name: Raipur, country: IN}
    - {name: Rajamahendravaram, country: IN}
    - {name: Rajpur Sonarpur, country: IN}
    - {name: Rajshahi, country: BD}
    - {name: Ramadi, country: IQ}
    - {name: Ramagundam, country: IN}
    - {name: Ramiros, country: AO}
    - {name: Rancagua, country: CL}
    - {name: Ranchi, country: IN}
    - {name: Randburg, country: ZA}
    - {name: Rangel, country: AO}
    - {name: Rangoon, aliases: [Yangon], country: MM}
    - {name: Rangpur, country: BD}
    - {name: Ranst, country: BE}
    - {name: Ras Al Khaimah, country: AE}
    - {name: Rasapūdipalem, aliases: [Rasapudipalem], country: IN}
    - {name: Rasht, country: IR}
    - {name: Ratlām, aliases: [Ratlam], country: IN}
    - {name: Raurkela Industrial Township, country: IN}
    - {name: Rawalpindi, country: PK}
    - {name: Rawang, country: MY}
    - {name: Rayon KTZ, country: UA}
    - {name: Recife, country: BR}
    - {name: Reims, country: FR}
    - {name: Rengasdengklok, country: ID}
    - {name: Rennes, country: FR}
    - {name: Reno, country: US}
    - {name: Resistencia, country: AR}
    - {name: Rewa, country: IN}
    - {name: Reykjavik, aliases: [Reykjavík], country: IS}
    - {name: Reynosa, country: MX}
    - {name: Rhenen, country: NL}
    - {name: Rhoon, country: NL}
    - {name: Ribeirão Preto, aliases: [Ribeirao Preto], country: BR}
    - {name: Ribeirão das Neves, aliases: [Ribeirao das Neves], country: BR}
    - {name: Richards Bay, country: ZA}
    - {name: Richmond Hill, country: CA}
    - {name: Ridderkerk, country: NL}
    - {name: Riemst, country: BE}
    - {name: Riga, country: LV}
    - {name: Rijssen, country: NL}
    - {name: Rijswijk, country: NL}
    - {name: Rio Branco, country: BR}
    - {name: Rio Claro, country: BR}
    - {name: Rio Verde, country: BR}
    - {name: Rio de Janeiro, country: BR}
    - {name: Riobamba, country: EC}
    - {name: Rishon LeTsiyyon, country: IL}
    - {name: Riverside, country: US}
    - {name: Rivne, country: UA}
    - {name: Rixensart, country: BE}
    - {name: Riyad, aliases: [Riyadh], country: SA}
    - {name: Rizhao, country: CN}
    - {name: Road Town, country: VG}
    - {name: Roermond, country: NL}
    - {name: Roeselare, country: BE}
    - {name: Rohini, country: IN}
    - {name: Rohtak, country: IN}
    - {name: Rondonópolis, aliases: [Rondonopolis], country: BR}
    - {name: Ronse, country: BE}
    - {name: Roodepoort, country: ZA}
    - {name: Roosendaal, country: NL}
    - {name: Rosberg, aliases: [Roseburg], country: US}
    - {name: Roseau, country: DM}
    - {name: Rostock, country: DE}
    - {name: Rostov-on-Don, country: RU}
    - {name: Rouen, country: FR}
    - {name: Rourkela, country: IN}
    - {name: Rufisque, country: SN}
    - {name: Rufisque est, country: SN}
    - {name: Rugao, country: CN}
    - {name: Rui'an, country: CN}
    - {name: Ruiru, country: KE}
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
    - {name: Sabadell, country: ES}
    - {name: Sabzevar, country: IR}
    - {name: Sacomã, aliases: [Sacoma], country: BR}
    - {name: Sacramento, country: US}
    - {name: Saddiqabad, country: PK}
    - {name: Sadr City, country: IQ}
    - {name: Safi, country: MA}
    - {name: Sagamihara, country: JP}
    - {name: Sahiwal, country: PK}
    - {name: Sahāranpur, aliases: [Saharanpur], country: IN}
    - {name: Saidpur, country: BD}
    - {name: Saint Helier, country: JE}
    - {name: Saint Paul, country: US}
    - {name: Saint Thomas, aliases: [Charlotte Amalie], country: VI}
    - {name: Saint-Denis, country: RE}
    - {name: Saint-Ghislain, country: BE}
    - {name: Saint-Gilles, country: BE}
    - {name: Saint-Josse-ten-Noode, country: BE}
    - {name: Saint-Louis, country: SN}
    - {name: Saint-Marc, country: HT}
    - {name: Saint-Nicolas, country: BE}
    - {name: Saint-Pierre, country: PM}
    - {name: Saipan, country: MP}
    - {name: Saitama, country: JP}
    - {name: Sakai, country: JP}
    - {name: Salatiga, country: ID}
    - {name: Salem, country: IN}
    - {name: Salt Lake City, country: US}
    - {name: Salta, country: AR}
    - {name: Saltillo, country: MX}
    - {name: Saltivka, country: UA}
    - {name: Salvador, country: BR}
    - {name: Salzburg, country: AT}
    - {name: Salé, aliases: [Sale], country: MA}
    - {name: Salé Al Jadida, aliases: [Sale Al Jadida], country: MA}
    - {name: Samambaia, country: BR}
    - {name: Samara, country: RU}
    - {name: Samarinda, country: ID}
    - {name: Samarkand, country: UZ}
    - {name: Sambhal, country: IN}
    - {name: Samsun, country: TR}
    - {name: Samut Prakan, country: TH}
    - {name: San Antonio, country: US}
    - {name: San Bernardino, country: US}
    - {name: San Bernardo, country: CL}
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
    - {name: San Lorenzo, country: PY}
    - {name: San Luis Potosí, aliases: [San Luis Potosi], country: MX}
    - {name: San Miguel, country: SV}
    - {name: San Miguelito, country: PA}
    - {name: San Nicolás de los Garza, aliases: [San Nicolas de los Garza], country: MX}
    - {name: San Pablo, country: PH}
    - {name: San Pedro, country: PH}
    - {name: San Pedro Sula, country: HN}
    - {name: San Pedro de Macorís, aliases: [San Pedro de Macoris], country: DO}
    - {name: San Salvador, country: SV}
    - {name: San Salvador de Jujuy, country: AR}
    - {name: San-Pédro, aliases: [San-Pedro], country: CI}
    - {name: Sanaa, country: YE}
    - {name: Sanandaj, country: IR}
    - {name: Sancaktepe, country: TR}
    - {name: Sandakan, country: MY}
    - {name: Sanhe, country: CN}
    - {name: Sanmenxia, country: CN}
    - {name: Sanming, country: CN}
    - {name: Sant Martí, aliases: [Sant Marti], country: ES}
    - {name: Santa Ana, country: US}
    - {name: Santa Catarina, country: MX}
    - {name: Santa Clara, country: CU}
    - {name: Santa Cruz, country: PH}
    - {name: Santa Cruz de Tenerife, country: ES}
    - {name: Santa Cruz de la Sierra, country: BO}
    - {name: Santa Fe, country: AR}
    - {name: Santa Luzia, country: BR}
    - {name: Santa Maria, country: BR}
    - {name: Santa Marta, country: CO}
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
    - {name: Sao Tomé, aliases: [São Tomé, Sao Tome], country: ST}
    - {name: Sapopemba, country: BR}
    - {name: Sapporo, country: JP}
    - {name: Sarajevo, country: BA}
    - {name: Saransk, country: RU}
    - {name: Saratov, country: RU}
    - {name: Sargodha, country: PK}
    - {name: Sariwŏn-si, aliases: [Sariwon-si], country: KP}
    - {name: Sasebo, country: JP}
    - {name: Saskatoon, country: CA}
    - {name: Sassenheim, country: NL}
    - {name: Satna, country: IN}
    - {name: Saugor, country: IN}
    - {name: Saurimo, country: AO}
    - {name: Savar, country: BD}
    - {name: Sawangan, country: ID}
    - {name: Schaarbeek, aliases: [Schaerbeek], country: BE}
    - {name: Scheveningen, country: NL}
    - {name: Schiebroek, country: NL}
    - {name: Schiedam, country: NL}
    - {name: Schijndel, country: NL}
    - {name: Scottsdale, country: US}
    - {name: Seattle, country: US}
    - {name: Secunderabad, country: IN}
    - {name: Seeb, country: OM}
    - {name: Sejong, country: KR}
    - {name: Sekondi, country: GH}
    - {name: Selayang Baru Utara, country: MY}
    - {name: Semarang, country: ID}
    - {name: Sendai, country: JP}
    - {name: Sengkang New Town, country: SG}
    - {name: Seongnam-si, country: KR}
    - {name: Seoul, country: KR}
    - {name: Sepang, country: MY}
    - {name: Seraing, country: BE}
    - {name: Serang, country: ID}
    - {name: Serekunda, country: GM}
    - {name: Seremban, country: MY}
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
    - {name: Shanghai, aliases: [Sjanghai], country: CN}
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
    - {name: Shashamane, country: ET}
    - {name: Shekhupura, country: PK}
    - {name: Shenyang, country: CN}
    - {name: Shenzhen, country: CN}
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
    - {name: Simferopol, country: UA}
    - {name: Sincelejo, country: CO}
    - {name: Sinfra, country: CI}
    - {name: Singa, country: SD}
    - {name: Singida, country: TZ}
    - {name: Singkawang, country: ID}
    - {name: Singrauli, country: IN}
    - {name: Sinjhoro, country: PK}
    - {name: Sinop, country: BR}
    - {name: Sint-Amandsberg, country: BE}
    - {name: Sint-Andries, country: BE}
    - {name: Sint-Genesius-Rode, country: BE}
    - {name: Sint-Gillis-Waas, country: BE}
    - {name: Sint-Katelijne-Waver, country: BE}
    - {name: Sint-Kruis, country: BE}
    - {name: Sint-Niklaas, country: BE}
    - {name: Sint-Oedenrode, country: NL}
    - {name: Sint-Pieters-Leeuw, country: BE}
    - {name: Sint-Truiden, country: BE}
    - {name: Sinŭiju, aliases: [Sinuiju], country: KP}
    - {name: Sirjan, country: IR}
    - {name: Sittard, country: NL}
    - {name: Situbondo, country: ID}
    - {name: Sivakasi, country: IN}
    - {name: Sivas, country: TR}
    - {name: Skardu, country: PK}
    - {name: Skopje, country: MK}
    - {name: Sliedrecht, country: NL}
    - {name: Smolensk, country: RU}
    - {name: Sneek, country: NL}
    - {name: Soacha, country: CO}
    - {name: Sobral, country: BR}
    - {name: Sochi, country: RU}
    - {name: Sodo, country: ET}
    - {name: Sohag, country: EG}
    - {name: Soignies, country: BE}
    - {name: Sokoto, country: NG}
    - {name: Soledad, country: CO}
    - {name: Soledad de Graciano Sánchez, aliases: [Soledad de Graciano Sanchez], country: MX}
    - {name: Solwezi, country: ZM}
    - {name: Somerset West, country: ZA}
    - {name: Songea, country: TZ}
    - {name: Songjiang, country: CN}
    - {name: Sonīpat, aliases: [Sonipat], country: IN}
    - {name: Sorocaba, country: BR}
    - {name: Sorong, country: ID}
    - {name: Soshanguve, country: ZA}
    - {name: Sosnowiec, country: PL}
    - {name: Soumagne, country: BE}
    - {name: Sousse, country: TN}
    - {name: South Boston, country: US}
    - {name: South Dublin, country: IE}
    - {name: South Tangerang, country: ID}
    - {name: Southampton, country: GB}
    - {name: Southend-on-Sea, country: GB}
    - {name: Soweto, country: ZA}
    - {name: Soyapango, country: SV}
    - {name: Soyo, country: AO}
    - {name: Sparta, country: US}
    - {name: Spijkenisse, country: NL}
    - {name: Spokane, country: US}
    - {name: Sri Ganganagar, country: IN}
    - {name: Srinagar, country: IN}
    - {name: St. Louis, country: US}
    - {name: St. Petersburg, country: US}
    - {name: Stabroek, country: BE}
    - {name: Stadskanaal, country: NL}
    - {name: Staphorst, country: NL}
    - {name: Staryy Oskol, country: RU}
    - {name: Staten Island, country: US}
    - {name: Stavropol, country: RU}
    - {name: Steenwijk, country: NL}
    - {name: Stekene, country: BE}
    - {name: Sterlitamak, country: RU}
    - {name: Stockholm, country: SE}
    - {name: Stockton, country: US}
    - {name: Stoke-on-Trent, country: GB}
    - {name: Stuttgart, country: DE}
    - {name: Subang Jaya, country: MY}
    - {name: Sucre, country: BO}
    - {name: Suez, country: EG}
    - {name: Suginami, country: JP}
    - {name: Suicheng, country: CN}
    - {name: Suihua, country: CN}
    - {name: Suining, country: CN}
    - {name: Suita, country: JP}
    - {name: Suizhou, country: CN}
    - {name: Sukabumi, country: ID}
    - {name: Sukkur, country: PK}
    - {name: Sulaymaniyah, country: IQ}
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
    - {name: Sunshine Coast, country: AU}
    - {name: Suqian, country: CN}
    - {name: Surabaya, country: ID}
    - {name: Surakarta, country: ID}
    - {name: Surat, country: IN}
    - {name: Surgut, country: RU}
    - {name: Surrey, country: CA}
    - {name: Surulere, country: NG}
    - {name: Suva, country: FJ}
    - {name: Suwon, country: KR}
    - {name: Suzano, country: BR}
    - {name: Suzhou, country: CN}
    - {name: Swansea, country: GB}
    - {name: Swindon, country: GB}
    - {name: Sydney, country: AU}
    - {name: Syktyvkar, country: RU}
    - {name: Sylhet, country: BD}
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
    - {name: Tallahassee, country: US}
    - {name: Tallinn, country: EE}
    - {name: Tamale, country: GH}
    - {name: Taman Petaling, country: MY}
    - {name: Tambov, country: RU}
    - {name: Tammenga, country: SR}
    - {name: Tampa, country: US}
    - {name: Tampere, country: FI}
    - {name: Tampico, country: MX}
    - {name: Tampines Estate, country: SG}
    - {name: Tampines New Town, country: SG}
    - {name: Tando Allahyar, country: PK}
    - {name: Tando Bago, country: PK}
    - {name: Tangerang, country: ID}
    - {name: Tanggu, country: CN}
    - {name: Tanghe, country: CN}
    - {name: Tangier, country: MA}
    - {name: Tangshan, country: CN}
    - {name: Tanjung Pinang, country: ID}
    - {name: Tanjungbalai, country: ID}
    - {name: Tanki Leendert, country: AW}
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
    - {name: Tarsus, country: TR}
    - {name: Tasikmalaya, country: ID}
    - {name: Tasjkent, aliases: [Tashkent], country: UZ}
    - {name: Taubaté, aliases: [Taubate], country: BR}
    - {name: Tawau, country: MY}
    - {name: Taytay, country: PH}
    - {name: Tbilisi, country: GE}
    - {name: Tegal, country: ID}
    - {name: Tegucigalpa, country: HN}
    - {name: Tehuacán, aliases: [Tehuacan], country: MX}
    - {name: Tel Aviv, country: IL}
    - {name: Teluk Intan, country: MY}
    - {name: Temara, country: MA}
    - {name: Temse, country: BE}
    - {name: Temuco, country: CL}
    - {name: Teni, country: IN}
    - {name: Tepic, country: MX}
    - {name: Terneuzen, country: NL}
    - {name: Ternopil, country: UA}
    - {name: Terrassa, country: ES}
    - {name: Tervuren, country: BE}
    - {name: Tessenderlo, country: BE}
    - {name: Tete, country: MZ}
    - {name: Teutonia, aliases: [Teutônia], country: BR}
    - {name: Thanh Hóa, aliases: [Thanh Hoa], country: VN}
    - {name: Thanh Khê, aliases: [Thanh Khe], country: VN}
    - {name: Thanh Xuân, aliases: [Thanh Xuan], country: VN}
    - {name: Thanjavur, country: IN}
    - {name: The Bronx, country: US}
    - {name: The Hague, country: NL}
    - {name: The Valley, country: AI}
    - {name: Thembisa, country: ZA}
    - {name: Thessaloníki, aliases: [Thessaloniki], country: GR}
    - {name: Thika, country: KE}
    - {name: Thimphu, country: BT}
    - {name: Thiruvananthapuram, country: IN}
    - {name: Thiès, aliases: [Thies], country: SN}
    - {name: Thiès Nones, aliases: [Thies Nones], country: SN}
    - {name: Thoothukudi, country: IN}
    - {name: Thrissur, country: IN}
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
    - {name: Tiel, country: NL}
    - {name: Tieling, country: CN}
    - {name: Tielt, country: BE}
    - {name: Tijuana, country: MX}
    - {name: Tilburg, country: NL}
    - {name: Timişoara, aliases: [Timisoara], country: RO}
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
    - {name: Toledo, country: US}
    - {name: Toli-Toli, country: ID}
    - {name: Toluca, country: MX}
    - {name: Tolyatti, country: RU}
    - {name: Tomsk, country: RU}
    - {name: Tonalá, aliases: [Tonala], country: MX}
    - {name: Tongchuan, country: CN}
    - {name: Tongchuanshi, country: CN}
    - {name: Tongelre, country: NL}
    - {name: Tongeren, country: BE}
    - {name: Tonghua, country: CN}
    - {name: Tongliao, country: CN}
    - {name: Tongling, country: CN}
    - {name: Tongshan, country: CN}
    - {name: Torhout, country: BE}
    - {name: Toronto, country: CA}
    - {name: Torreón, aliases: [Torreon], country: MX}
    - {name: Toruń, aliases: [Torun], country: PL}
    - {name: Toshima, country: JP}
    - {name: Touba, country: SN}
    - {name: Toul, country: FR}
    - {name: Toulouse, country: FR}
    - {name: Tournai, country: BE}
    - {name: Townsville, country: AU}
    - {name: Toyama, country: JP}
    - {name: Toyohashi, country: JP}
    - {name: Toyonaka, country: JP}
    - {name: Trabzon, country: TR}
    - {name: Tri-Cities, country: US}
    - {name: Tripoli, country: LY}
    - {name: Trondheim, country: 'NO'}
    - {name: Tseung Kwan O, country: HK}
    - {name: Tshikapa, country: CD}
    - {name: Tsu, country: JP}
    - {name: Tsuen Wan, country: HK}
    - {name: Tsukuba, country: JP}
    - {name: Tubbergen, country: NL}
    - {name: Tubize, country: BE}
    - {name: Tucson, country: US}
    - {name: Tucumán, aliases: [San Miguel de Tucumán, San Miguel de Tucuman], country: AR}
    - {name: Tuen Mun, country: HK}
    - {name: Tula, country: RU}
    - {name: Tulsa, country: US}
    - {name: Tuluá, aliases: [Tulua], country: CO}
    - {name: Tumkūr, aliases: [Tumkur], country: IN}
    - {name: Tunduma, country: TZ}
    - {name: Tungi, country: BD}
    - {name: Turkistan, country: KZ}
    - {name: Turku, country: FI}
    - {name: Turmero, country: VE}
    - {name: Turnhout, country: BE}
    - {name: Turpan, country: CN}
    - {name: Tuxtla, country: MX}
    - {name: Tver, country: RU}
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
    - {name: Uccle, country: BE}
    - {name: Udaipur, country: IN}
    - {name: Uden, country: NL}
    - {name: Ufa, country: RU}
    - {name: Ugep, country: NG}
    - {name: Uijeongbu-si, country: KR}
    - {name: Uithoorn, country: NL}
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
    - {name: Upper West Side, country: US}
    - {name: Urk, country: NL}
    - {name: Uruapan, country: MX}
    - {name: Ust-Kamenogorsk, country: KZ}
    - {name: Utsunomiya, country: JP}
    - {name: Uvira, country: CD}
    - {name: Uyo, country: NG}
    - {name: Uíge, aliases: [Uige], country: AO}
    - {name: Uşak, aliases: [Usak], country: TR}
    - {name: Vadodara, country: IN}
    - {name: Vaduz, country: LI}
    - {name: Valencia, country: VE}
    - {name: Valenzuela, country: PH}
    - {name: Valkenswaard, country: NL}
    - {name: Valladolid, country: ES}
    - {name: Valledupar, country: CO}
    - {name: Valletta, country: MT}
    - {name: Valparaíso, aliases: [Valparaiso], country: CL}
    - {name: Valparaíso de Goiás, aliases: [Valparaiso de Goias], country: BR}
    - {name: Vancouver, country: CA}
    - {name: Vanderbijlpark, country: ZA}
    - {name: Vantaa, country: FI}
    - {name: Varanasi, country: IN}
    - {name: Varāmīn, aliases: [Varamin], country: IR}
    - {name: Vasyl'evsky Ostrov, country: RU}
    - {name: Vatican City, country: VA}
    - {name: Veendam, country: NL}
    - {name: Veenendaal, country: NL}
    - {name: Vegas, aliases: [Las Vegas], country: US}
    - {name: Veghel, country: NL}
    - {name: Velikiy Novgorod, country: RU}
    - {name: Vellore, country: IN}
    - {name: Velp, country: NL}
    - {name: Velsen-Zuid, country: NL}
    - {name: Velserbroek, country: NL}
    - {name: Venlo, country: NL}
    - {name: Venray, country: NL}
    - {name: Venustiano Carranza, country: MX}
    - {name: Veracruz, country: MX}
    - {name: Vereeniging, country: ZA}
    - {name: Verona, country: IT}
    - {name: Verviers, country: BE}
    - {name: Viamão, aliases: [Viamao], country: BR}
    - {name: Viana, country: AO}
    - {name: Vianen, country: NL}
    - {name: Victoria de Durango, country: MX}
    - {name: Vientiane, country: LA}
    - {name: Vigo, country: ES}
    - {name: Vijayapura, country: IN}
    - {name: Vijayawada, country: IN}
    - {name: Vila Flor, country: AO}
    - {name: Vila Velha, country: BR}
    - {name: Villa Nueva, country: GT}
    - {name: Villahermosa, country: MX}
    - {name: Villavicencio, country: CO}
    - {name: Vilnius, country: LT}
    - {name: Vilvoorde, country: BE}
    - {name: Vinh, country: VN}
    - {name: Vinnytsya, country: UA}
    - {name: Virginia Beach, country: US}
    - {name: Virār, aliases: [Virar], country: IN}
    - {name: Visakhapatnam, country: IN}
    - {name: Visé, aliases: [Vise], country: BE}
    - {name: Vitebsk, country: BY}
    - {name: Vitória, country: BR}
    - {name: Vitória da Conquista, aliases: [Vitoria da Conquista], country: BR}
    - {name: Vizianagaram, country: IN}
    - {name: Viña del Mar, aliases: [Vina del Mar], country: CL}
    - {name: Việt Trì, aliases: [Viet Tri], country: VN}
    - {name: Việt Yên, aliases: [Viet Yen], country: VN}
    - {name: Vlaardingen, country: NL}
    - {name: Vladikavkaz, country: RU}
    - {name: Vladivostok, country: RU}
    - {name: Vlissingen, country: NL}
    - {name: Volendam, country: NL}
    - {name: Vologda, country: RU}
    - {name: Volta Redonda, country: BR}
    - {name: Volzhsky, country: RU}
    - {name: Voorschoten, country: NL}
    - {name: Voronezh, country: RU}
    - {name: Vught, country: NL}
    - {name: Vyhurivshchyna-Troyeshchyna, country: UA}
    - {name: Vykhino-Zhulebino, country: RU}
    - {name: Várzea Grande, aliases: [Varzea Grande], country: BR}
    - {name: Vũng Tàu, aliases: [Vung Tau], country: VN}
    - {name: Waalwijk, country: NL}
    - {name: Wad Medani, country: SD}
    - {name: Waddinxveen, country: NL}
    - {name: Wafangdian, country: CN}
    - {name: Wageningen, country: NL}
    - {name: Wah Cantt, country: PK}
    - {name: Wakayama, country: JP}
    - {name: Walcourt, country: BE}
    - {name: Wandsbek, country: DE}
    - {name: Wangsa Maju, country: MY}
    - {name: Wanning, country: CN}
    - {name: Wanxian, country: CN}
    - {name: Wanzhou, country: CN}
    - {name: Warangal, country: IN}
    - {name: Warder, country: ET}
    - {name: Waregem, country: BE}
    - {name: Warri, country: NG}
    - {name: Waterloo, country: CA}
    - {name: Watermael-Boitsfort, country: BE}
    - {name: Wavre, country: BE}
    - {name: Weesp, country: NL}
    - {name: Weg naar Zee, country: SR}
    - {name: Weifang, country: CN}
    - {name: Weihai, country: CN}
    - {name: Weinan, country: CN}
    - {name: Welgelegen, country: SR}
    - {name: Wellington, country: NZ}
    - {name: Wenchang, country: CN}
    - {name: Wenshan City, country: CN}
    - {name: Wenzhou, country: CN}
    - {name: Wervik, country: BE}
    - {name: West Island, country: CC}
    - {name: West Jerusalem, country: IL}
    - {name: West Raleigh, country: US}
    - {name: Westerlo, country: BE}
    - {name: Westland, country: US}
    - {name: Westminster, country: US}
    - {name: Wetteren, country: BE}
    - {name: Wevelgem, country: BE}
    - {name: Wichita, country: US}
    - {name: Wiesbaden, country: DE}
    - {name: Wijchen, country: NL}
    - {name: Wijk bij Duurstede, country: NL}
    - {name: Willebroek, country: BE}
    - {name: Willemstad, country: CW}
    - {name: Wilrijk, country: BE}
    - {name: Windhoek, country: NA}
    - {name: Windsor, country: CA}
    - {name: Winejok, country: SS}
    - {name: Winnipeg, country: CA}
    - {name: Winschoten, country: NL}
    - {name: Winston-Salem, country: US}
    - {name: Winterswijk, country: NL}
    - {name: Wisch, country: NL}
    - {name: Wolgograd, aliases: [Volgograd], country: RU}
    - {name: Wollongong, country: AU}
    - {name: Woluwe-Saint-Lambert, country: BE}
    - {name: Wolverhampton, country: GB}
    - {name: Wondelgem, country: BE}
    - {name: Wong Tai Sin, country: HK}
    - {name: Woodlands, country: SG}
    - {name: Worcester, country: US}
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
    - {name: Xiuying, country: CN}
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
    - {name: Yakutsk, country: RU}
    - {name: Yamagata, country: JP}
    - {name: Yamaguchi, country: JP}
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
    - {name: Yaoundé, aliases: [Yaounde], country: CM}
    - {name: Yaren, country: NR}
    - {name: Yaroslavl, country: RU}
    - {name: Yazd, country: IR}
    - {name: Yei, country: SS}
    - {name: Yenagoa, country: NG}
    - {name: Yeosu, country: KR}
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
    - {name: Yoshkar-Ola, country: RU}
    - {name: Ypenburg, country: NL}
    - {name: Yuci, country: CN}
    - {name: Yuen Long, country: HK}
    - {name: Yuen Long San Hui, country: HK}
    - {name: Yueyang, country: CN}
    - {name: Yulin, country: CN}
    - {name: Yuncheng, country: CN}
    - {name: Yunfu, country: CN}
    - {name: Yunlong, country: CN}
    - {name: Yunusobod, country: UZ}
    - {name: Yuzhno-Sakhalinsk, country: RU}
    - {name: Zaandam, country: NL}
    - {name: Zaanstad, country: NL}
    - {name: Zabrze, country: PL}
    - {name: Zagazig, country: EG}
    - {name: Zagreb, country: HR}
    - {name: Zahedan, country: IR}
    - {name: Zaltbommel, country: NL}
    - {name: Zamboanga, country: PH}
    - {name: Zandvoort, country: NL}
    - {name: Zango, country: AO}
    - {name: Zanjan, country: IR}
    - {name: Zanzibar, country: TZ}
    - {name: Zaozhuang, country: CN}
    - {name: Zapopan, country: MX}
    - {name: Zaporizhzhya, country: UA}
    - {name: Zaragoza, country: ES}
    - {name: Zarqa, country: JO}
    - {name: Zaventem, country: BE}
    - {name: Zedelgem, country: BE}
    - {name: Zeewolde, country: NL}
    - {name: Zeist, country: NL}
    - {name: Zele, country: BE}
    - {name: Zelenograd, country: RU}
    - {name: Zemst, country: BE}
    - {name: Zevenaar, country: NL}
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
    - {name: Zitong, country: CN}
    - {name: Ziyang, country: CN}
    - {name: Zlatoust, country: RU}
    - {name: Zliten, country: LY}
    - {name: Zoetermeer, country: NL}
    - {name: Zonhoven, country: BE}
    - {name: Zottegem, country: BE}
    - {name: Zoucheng, country: CN}
    - {name: Zumpango, country: MX}
    - {name: Zunyi, country: CN}
    - {name: Zutphen, country: NL}
    - {name: Zwevegem, country: BE}
    - {name: Zwickau, country: DE}
    - {name: Zwijndrecht, country: NL}
    - {name: Zwolle, country: NL}
    - {name: Zürich, aliases: [Zurich], country: CH}
    - {name: Águas Lindas de Goiás, aliases: [Aguas Lindas de Goias], country: BR}
    - {name: Álvaro Obregón, aliases: [Alvaro Obregon], country: MX}
    - {name: Århus, aliases: [Arhus], country: DK}
    - {name: Çankaya, aliases: [Cankaya], country: TR}
    - {name: Çiğli, aliases: [Cigli], country: TR}
    - {name: Çorlu, aliases: [Corlu], country: TR}
    - {name: Çorum, aliases: [Corum], country: TR}
    - {name: Ðà Lạt, aliases: [Ða Lat], country: VN}
    - {name: Ñuñoa, aliases: [Nunoa], country: CL}
    - {name: Ünye, aliases: [Unye], country: TR}
    - {name: Ürümqi, aliases: [Urumqi], country: CN}
    - {name: Üsküdar, aliases: [Uskudar], country: TR}
    - {name: Āmol, aliases: [Amol], country: IR}
    - {name: Āsansol, aliases: [Asansol], country: IN}
    - {name: Điện Bàn, aliases: [Đien Ban], country: VN}
    - {name: Đống Đa, aliases: [Đong Đa], country: VN}
    - {name: İskenderun, aliases: [Iskenderun], country: TR}
    - {name: İzmir, aliases: [Izmir], country: TR}
    - {name: İzmit, aliases: [Izmit], country: TR}
    - {name: Łódź, aliases: [Łodz], country: PL}
    - {name: Ōita, aliases: [Oita], country: JP}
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
  male: [Aamir, Aaron, Abbot, Abbott, Abdel, Abdul, Abdulkarim, Abdullah, Abe, Abelard, Abner, Abraham, Abram,
    Ace, Adair, Adam, Adams, Adger, Aditya, Adlai, Adnan, Adolfo, Adolph, Adolphe, Adolpho, Adolphus, Adrick,
    Agamemnon, Aguinaldo, Aguste, Agustin, Aharon, Ahmet, Ajai, Alaa, Alain, Alan, Alasdair, Alastair, Albatros,
    Alberto, Albrecht, Alden, Aldis, Aldo, Aldric, Aldwin, Alec, Aleck, Alejandro, Aleks, Aleksandrs, Alessandro,
    Alexei, Alf, Alfonse, Alfonso, Alfonzo, Alford, Alfred, Alfredo, Algernon, Alic, Alister, Allah, Allan,
    Allin, Alonso, Alonzo, Aloysius, Alphonse, Alphonso, Alston, Alton, Alvin, Alwin, Amadeus, Ambros, Ambrose,
    Ambrosi, Ambrosio, Ambrosius, Amery, Amory, Amos, Anatol, Anatole, Anatollo, Anatoly, Andonis, Andre,
    Andreas, Andrej, Andres, Andrew, Andrey, Andri, Andros, Andrus, Andrzej, Angelico, Angelo, Angus, Ansel,
    Ansell, Anselm, Anson, Anthony, Antoine, Antone, Antoni, Antonin, Antonino, Antonio, Antonius, Antony,
    Anurag, Apollo, Apostolos, Aram, Archibald, Archibold, Archie, Archon, Archy, Arel, Ari, Aristotle, Arlo,
    Armand, Armando, Armond, Arnie, Arnold, Arnoldo, Arron, Arther, Arthur, Artie, Artur, Arturo, Arvie, Arvin,
    Arvind, Arvy, Ashby, Ashish, Ashton, Aub, Aube, Aubert, Augie, August, Augustin, Augusto, Austen, Ave,
    Averell, Averill, Avery, Avi, Avraham, Avram, Avrom, Aylmer, Aziz, Bailie, Baillie, Baily, Baldwin, Bancroft,
    Barbabas, Barclay, Barde, Barn, Barnabas, Barnabe, Barnaby, Barnard, Barnebas, Barnett, Barney, Barnie,
    Barny, Barr, Barret, Barri, Barris, Barron, Bartel, Barth, Barthel, Bartholemy, Bartholomeo, Bartholomew,
    Bartie, Bartlet, Bartlett, Bartolemo, Bartolomei, Barton, Barty, Bary, Basil, Batholomew, Baxter, Bay,
    Bayard, Beale, Bealle, Bear, Bearnard, Beaufort, Beauregard, Beck, Bela, Benedict, Bengt, Benito, Benjamen,
    Benjamin, Benji, Benjie, Benjy, Benn, Benson, Bentley, Beowulf, Berchtold, Berk, Berke, Berkie, Berkley,
    Bernd, Bertram, Bharat, Biff, Binky, Bishop, Bjorn, Bjorne, Blaine, Blare, Blayne, Bogdan, Boniface, Boris,
    Boyce, Boyd, Brad, Braden, Bradford, Bradley, Bradly, Brady, Brant, Brent, Bret, Brewer, Brewster, Brian,
    Brice, Briggs, Brinkley, Broddie, Broddy, Broderic, Broderick, Brodie, Brody, Bronson, Bruce, Bryan, Bryant,
    Bryon, Bubba, Buck, Bucky, Bud, Burgess, Burke, Burl, Burnaby, Burt, Buster, Byram, Byron, Caesar, Cain,
    Caleb, Calhoun, Cameron, Carl, Carleigh, Carlo, Carlos, Carlton, Carlyle, Carson, Carsten, Case, Casper,
    Cesar, Chadd, Chaddie, Chaddy, Chadwick, Chaim, Chalmers, Chance, Chancey, Chanderjit, Chane, Chariot,
    Charles, Charleton, Charley, Charlie, Charlton, Chas, Chase, Chaunce, Chauncey, Che, Chelton, Chen, Chester,
    Cheston, Chet, Chev, Chevalier, Chevy, Christ, Christiano, Christof, Christofer, Christoph, Christopher,
    Christorpher, Christos, Chrisy, Chuck, Clancy, Clarance, Clarence, Claudio, Claudius, Clay, Clayborn,
    Clayborne, Claybourne, Clayton, Cleland, Clemens, Clement, Clemente, Cletus, Cliff, Clifford, Clifton,
    Clint, Clinten, Clinton, Clive, Clyde, Cob, Cobbie, Cobby, Cole, Coleman, Colin, Collin, Collins, Conan,
    Connolly, Connor, Conroy, Constantin, Constantinos, Conway, Corbin, Corby, Corky, Cornelius, Cornellis,
    Cortese, Corwin, Cosmo, Creighton, Cristopher, Curt, Curtice, Curtis, Cy, Cyril, Cyrill, Cyrillus, Cyrus,
    Dabney, Damian, Damien, Damon, Dane, Danie, Daren, Darian, Darien, Darin, Dario, Darius, Darrel, Darrell,
    Darren, Darrick, Darrin, Darth, Darwin, Daryle, Dave, Davey, David, Davidde, Davide, Davidson, Davie,
    Davin, Davon, Davoud, Davy, Dawson, Delbert, Delmar, Demetre, Demetri, Demetrius, Demosthenis, Denis,
    Derek, Derick, Derrek, Derrick, Derrin, Derrol, Derron, Deryl, Desmond, Desmund, Dewitt, Dexter, Dickey,
    Dickie, Dillon, Dimitri, Dimitrios, Dimitris, Dimitrou, Dimitry, Dino, Dionysus, Dmitri, Domenic, Domenico,
    Dominic, Dominick, Donal, Donald, Donn, Donovan, Doug, Douggie, Dougie, Douglas, Douglass, Douglis, Dov,
    Doyle, Drake, Dru, Dryke, Duane, Dudley, Duffie, Duffy, Dugan, Dunc, Duncan, Durand, Durante, Durward,
    Dustin, Dwaine, Dwane, Dwayne, Dwight, Dylan, Dyson, Earle, Easton, Eben, Ebeneser, Ebenezer, Eberhard,
    Edgar, Edgardo, Edmond, Edmund, Edouard, Edsel, Eduard, Eduardo, Edward, Efram, Ehud, Elbert, Elden, Eldon,
    Eli, Elias, Elihu, Elijah, Eliot, Eliott, Elliot, Elliott, Ellis, Ellsworth, Ellwood, Elmer, Elmore, Elnar,
    Elric, Elroy, Elton, Elvin, Elvis, Elwin, Elwood, Elwyn, Ely, Emanuel, Emerson, Emery, Emil, Emile, Emilio,
    Emmery, Emmet, Emmett, Emmit, Emmott, Emory, Ender, Engelbart, Engelbert, Englebart, Englebert, Enoch,
    Enrico, Enrique, Ephraim, Ephram, Ephrayim, Ephrem, Erasmus, Erastus, Erek, Erhard, Erhart, Eric, Erich,
    Erick, Erl, Ernest, Ernesto, Ernie, Erny, Errol, Ervin, Esau, Esteban, Ethan, Ethelbert, Ethelred, Etienne,
    Euclid, Eugen, Eugene, Eustace, Ev, Evan, Everard, Everett, Ewan, Ewart, Ezechiel, Ezekiel, Ezra, Fabian,
    Fabio, Fairfax, Farley, Fazeel, Federico, Felicio, Felipe, Felix, Ferd, Ferdie, Ferdinand, Ferdy, Fergus,
    Ferguson, Ferinand, Fernando, Fidel, Filbert, Filipe, Filmore, Finley, Finn, Fitzgerald, Flem, Fleming,
    Flemming, Fletch, Fletcher, Flin, Flinn, Flint, Flipper, Florian, Floyd, Fonsie, Fonz, Fonzie, Forester,
    Forrest, Forrester, Foster, Fowler, Fox, Francesco, Francois, Franklyn, Franz, Fraser, Frazier, Frederic,
    Frederich, Frederick, Frederico, Fredric, Fredrick, Freeman, Freemon, Fremont, French, Friedric, Friedrich,
    Friedrick, Fritz, Fulton, Fyodor, Gabe, Gabriello, Galen, Gamaliel, Garcia, Garcon, Gardener, Gardiner,
    Garey, Garfinkel, Garold, Garp, Garret, Garrett, Garrot, Garrott, Garry, Garth, Garv, Garvey, Garvin,
    Garvy, Garwin, Garwood, Gary, Gaspar, Gasper, Gaston, Gav, Gavin, Gavriel, Gearard, Geof, Geoff, Geoffrey,
    Geoffry, Georg, Georges, Georgy, Gerald, Geraldo, Gere, Gerhard, Gerhardt, Gerome, Gerrard, Gershom, Gershon,
    Giacomo, Gian, Giancarlo, Giavani, Gibb, Gideon, Giff, Giffard, Giffer, Giffie, Gifford, Giffy, Gilberto,
    Gilburt, Giles, Gilles, Gino, Giordano, Giorgi, Giorgio, Giovanne, Giovanni, Giraldo, Giraud, Giuseppe,
    Glynn, Godard, Goddard, Goddart, Godfree, Godfrey, Godfry, Godwin, Gomer, Gonzales, Gonzalo, Goober, Goose,
    Gordan, Gordie, Graehme, Graeme, Graham, Graig, Grant, Greg, Gregg, Greggory, Gregor, Gregorio, Griff,
    Griffin, Griffith, Griswold, Grover, Guillaume, Guillermo, Gunner, Gunter, Gunther, Gustaf, Gustav, Gustave,
    Gustavo, Gustavus, Guthrey, Guthrie, Guthry, Hadleigh, Hadley, Hadrian, Hagan, Hailey, Hakeem, Hakim,
    Hale, Halvard, Ham, Hamel, Hamid, Hamil, Hamish, Hamlen, Hamlet, Hamlin, Hammad, Hamnet, Hanan, Hanford,
    Hank, Hanson, Harald, Harcourt, Hari, Harlan, Harland, Harlin, Harman, Harmon, Harold, Harrison, Harrold,
    Hartwell, Harv, Harvey, Harvie, Harwell, Hasheem, Hashim, Haskel, Haskell, Hassan, Hasty, Hayden, Haydon,
    Hayes, Haywood, Heathcliff, Hebert, Hector, Heinrich, Heinz, Helmuth, Hendrick, Henri, Henrik, Henrique,
    Henry, Herb, Herbie, Herby, Hercule, Hercules, Herculie, Hermann, Hermon, Hermy, Hernando, Herold, Herrick,
    Hersch, Herschel, Hersh, Hershel, Herve, Hervey, Hew, Hewe, Hewet, Hewett, Hewie, Hewitt, Heywood, Hezekiah,
    Higgins, Hilbert, Hillard, Hillel, Hillery, Hilliard, Hiralal, Hiram, Hiro, Hirsch, Hobart, Hodge, Hogan,
    Hollis, Homer, Horace, Horacio, Horatio, Horatius, Howie, Hoyt, Hudson, Huey, Hugh, Humbert, Humphrey,
    Hunt, Huntington, Huntlee, Huntley, Hurley, Husain, Husein, Hussein, Hy, Hyatt, Hyman, Hymie, Iago, Iain,
    Ian, Ibrahim, Ichabod, Iggie, Iggy, Ignace, Ignacio, Ignacius, Ignatius, Ignaz, Ignazio, Igor, Immanuel,
    Ingamar, Ingelbert, Ingemar, Inglebert, Ingmar, Ingram, Inigo, Irvin, Irvine, Irving, Isaac, Isaak, Isaiah,
    Ishmael, Isidore, Ismail, Istvan, Ivan, Ivor, Izaak, Izak, Izzy, Jabez, Jack, Jacques, Jae, Jake, Jakob,
    James, Jameson, Jamey, Janos, Janus, Jared, Jarrett, Jarvis, Jason, Javier, Jay, Jeb, Jed, Jedediah, Jeff,
    Jefferey, Jefferson, Jeffery, Jeffie, Jeffrey, Jeffry, Jefry, Jehu, Jennings, Jephthah, Jerald, Jeramie,
    Jereme, Jeremiah, Jeremias, Jeremie, Jeremy, Jermain, Jermayne, Jerold, Jerome, Jeromy, Jerri, Jerrold,
    Jerrome, Jervis, Jerzy, Jessee, Jessey, Jesus, Jeth, Jethro, Jim, Jimbo, Jimmie, Jimmy, Joab, Joachim,
    Joao, Joaquin, Jock, Joe, Joel, Johann, John, Johnathan, Johnathon, Johnnie, Johnny, Johny, Jon, Jonah,
    Jonathan, Jonathon, Jonny, Jordon, Jorge, Jory, Jose, Josef, Joseph, Josephus, Josh, Joshua, Joshuah,
    Josiah, Jotham, Jud, Judah, Judas, Judd, Judson, Juergen, Jule, Jules, Julian, Julio, Julius, Justis,
    Kaiser, Kaleb, Kalil, Kalle, Kalman, Kalvin, Kareem, Karl, Karsten, Kaspar, Keefe, Keene, Keil, Keith,
    Kelvin, Kelwin, Kendal, Kendall, Kendrick, Kenn, Kenneth, Kenny, Kenton, Kenyon, Kermie, Kermit, Kevan,
    Kevin, Kimball, Kimmo, Kincaid, Kingsley, Kingsly, Kingston, Klaus, Klee, Konstantin, Kory, Kostas, Kraig,
    Krishna, Kristian, Kristopher, Kristos, Kurtis, Laird, Lamar, Lambert, Lamont, Lancelot, Langston, Larry,
    Laurance, Laurence, Laurent, Lawerence, Lawton, Layton, Lazar, Lazare, Lazaro, Lazlo, Lefty, Leif, Leighton,
    Lem, Lemar, Lemmie, Lemmy, Lemuel, Lenard, Lennie, Lenny, Leon, Leonard, Leonardo, Leonerd, Leonhard,
    Leonid, Leonidas, Leopold, Leroy, Lester, Lev, Levi, Levin, Levon, Lew, Liam, Linoel, Linus, Lion, Lionel,
    Lionello, Llewellyn, Lloyd, Lockwood, Logan, Lon, Lonny, Lorenzo, Lothar, Louie, Louis, Lovell, Lowell,
    Lucian, Luciano, Lucien, Lucio, Lucius, Ludvig, Ludwig, Luigi, Luis, Lyle, Lyndon, Mac, Mack, Magnus,
    Mahesh, Mahmoud, Mahmud, Major, Manfred, Manish, Manny, Marcello, Marcellus, Marcelo, Marchall, Marcio,
    Marcos, Marcus, Marilu, Mario, Marius, Marko, Markos, Markus, Marlin, Marlon, Marlow, Marlowe, Marmaduke,
    Martainn, Marten, Martin, Martyn, Marv, Marve, Marven, Marvin, Marwin, Mateo, Mathew, Mathias, Matias,
    Matt, Matteo, Matthaeus, Mattheus, Matthew, Matthieu, Matthiew, Matthus, Mattias, Mauricio, Maurie, Mauritz,
    Maury, Maxfield, Maxim, Maximilian, Maximilien, Mayer, Maynord, Mayor, Melvin, Melvyn, Menard, Mendel,
    Mendie, Meredeth, Merell, Merill, Merlin, Merrel, Merrick, Merril, Merv, Mervin, Merwin, Mic, Micah, Michael,
    Michail, Michale, Micheal, Micheil, Mick, Mickey, Miguel, Mika, Mikael, Mike, Mikel, Mikey, Mikhail, Miles,
    Milo, Milt, Milton, Mischa, Mitch, Mitchael, Mitchel, Mitchell, Mohamad, Mohammad, Mohammed, Mohan, Moise,
    Moises, Moishe, Montague, Montgomery, Mordecai, Morley, Morly, Morrie, Morris, Morry, Morten, Mortie,
    Morton, Morty, Mose, Moses, Moshe, Mugsy, Muhammad, Munmro, Munroe, Murdoch, Murdock, Murphy, Mustafa,
    Myke, Myles, Mylo, Myron, Nahum, Napoleon, Natale, Nathan, Nathanael, Nathanial, Nathaniel, Nathanil,
    Neal, Neale, Neall, Nealon, Nealson, Nealy, Ned, Neddie, Neddy, Neel, Neil, Nels, Nelsen, Nelson, Nero,
    Neron, Nester, Nestor, Nev, Nevil, Nevile, Neville, Nevin, Nevins, Niall, Niccolo, Nicholas, Nichols,
    Nick, Nickey, Nickolas, Nicolas, Nigel, Nikolai, Nikos, Niles, Nils, Nilson, Niven, Noah, Noam, Noble,
    Noe, Noland, Norbert, Norman, Normand, Normie, Norris, Northrop, Northrup, Norwood, Nunzio, Obadiah, Obadias,
    Oberon, Obie, Octavius, Odell, Odie, Odin, Odysseus, Olag, Ole, Oleg, Olin, Oliver, Olivier, Olle, Omar,
    Oral, Orazio, Orbadiah, Orin, Orion, Orlando, Orren, Orrin, Orson, Orton, Orville, Osbert, Osborn, Osborne,
    Osbourn, Osbourne, Oscar, Osgood, Osmond, Osmund, Ossie, Oswald, Oswell, Otes, Othello, Otho, Otis, Owen,
    Ozzie, Ozzy, Pablo, Pace, Paco, Paddie, Paddy, Padraig, Pail, Palmer, Paolo, Parke, Parnell, Parrnell,
    Parry, Parsifal, Partha, Pascal, Pascale, Patel, Paten, Patin, Paton, Patric, Patricio, Patrik, Paulo,
    Pavel, Pearce, Pedro, Peirce, Pembroke, Penn, Penrod, Pepe, Pepillo, Pepito, Perceval, Percy, Pete, Petey,
    Petr, Peyter, Peyton, Philip, Phillip, Phillipe, Phineas, Phip, Pierce, Pierre, Pierson, Pietro, Piggy,
    Pincas, Pinchas, Pincus, Piotr, Pip, Plato, Porter, Poul, Powell, Praneetf, Prasun, Prentice, Prentiss,
    Preston, Pryce, Puff, Purcell, Pyotr, Quent, Quiggly, Quigly, Quigman, Quill, Quillan, Quincey, Quincy,
    Quinlan, Quint, Quintin, Quinton, Quintus, Rab, Rabbi, Rabi, Rafael, Rafe, Ragnar, Rahul, Raimund, Rainer,
    Raj, Rajeev, Raleigh, Ralf, Ralph, Ram, Ramesh, Ramon, Ramsey, Randal, Randall, Randell, Randolf, Randolph,
    Ransell, Ransom, Raoul, Raphael, Raul, Ravi, Ravil, Rawley, Raymond, Raymund, Raymundo, Raynard, Rayner,
    Raynor, Reagan, Redford, Redmond, Reece, Reg, Reggis, Reggy, Reginald, Reginauld, Reinhard, Reinhold,
    Remington, Remus, Renado, Renaldo, Renard, Renato, Renaud, Reube, Reuben, Reuven, Rex, Reynard, Reynold,
    Reynolds, Reza, Rhett, Ric, Ricard, Ricardo, Riccardo, Richard, Richardo, Richie, Richmond, Richy, Rick,
    Rickard, Rickey, Riley, Rinaldo, Ripley, Ritch, Ritchie, Roarke, Robb, Robert, Roberto, Rochester, Rockwell,
    Rocky, Rod, Rodd, Roddie, Roddy, Roderic, Roderich, Roderick, Roderigo, Rodge, Rodger, Rodney, Rodolph,
    Rodolphe, Rodrick, Rodrigo, Rodrique, Roger, Rogers, Roice, Roland, Rolando, Rolf, Rolfe, Rolland, Rollin,
    Rollins, Rollo, Rolph, Romain, Romeo, Ronen, Roni, Roosevelt, Roscoe, Ross, Rourke, Rowland, Roy, Royce,
    Rube, Rubin, Rudd, Ruddie, Ruddy, Rudie, Rudiger, Rudolf, Rudolfo, Rudolph, Rudy, Rudyard, Rufe, Rufus,
    Rupert, Ruperto, Russ, Russel, Rustie, Rustin, Rusty, Rutherford, Rutledge, Rutter, Salim, Salman, Salmon,
    Salomo, Salomon, Salomone, Salvatore, Salvidor, Sammie, Sampson, Samson, Samuel, Samuele, Sancho, Sandor,
    Sandro, Sanford, Sanson, Sansone, Sarge, Sargent, Saul, Sauncho, Saunder, Saunders, Saunderson, Saw, Sawyere,
    Saxe, Saxon, Say, Sayer, Sayers, Sayres, Scarface, Schroeder, Scot, Scott, Scotti, Scottie, Seamus, Sebastian,
    Sebastiano, Sebastien, See, Selby, Selig, Serge, Sergei, Sergent, Sergio, Seth, Seymour, Shadow, Shalom,
    Shamus, Shanan, Shannan, Shaughn, Sheff, Sheffie, Sheffy, Shelden, Sheldon, Shem, Shep, Shepard, Shepherd,
    Sheppard, Shepperd, Sheridan, Sherlock, Sherlocke, Sherwin, Sherwood, Sherwynd, Shimon, Shlomo, Sholom,
    Shorty, Shumeet, Shurlock, Shurlocke, Shurwood, Sid, Siddhartha, Sidnee, Sidney, Siegfried, Siffre, Sig,
    Sigfrid, Sigfried, Sigmund, Silas, Silvain, Silvan, Silvano, Silvanus, Silvester, Silvio, Sim, Simeon,
    Simmonds, Simon, Sinclair, Sinclare, Sivert, Siward, Skell, Skelly, Skip, Skipp, Skipper, Skippie, Skippy,
    Skipton, Sky, Skye, Skyler, Slade, Sloan, Sloane, Sly, Smitty, Sollie, Solly, Solomon, Somerset, Sparky,
    Spence, Spense, Spenser, Spike, Spiro, Spiros, Spud, Srinivas, Staffard, Staford, Stan, Standford, Stanfield,
    Stanislaw, Stanleigh, Stanly, Stanton, Stanwood, Stavros, Stearn, Stearne, Stefano, Steffen, Stephan,
    Stephanus, Stephen, Steve, Stevie, Stevy, Stew, Stewart, Stig, Stillman, Stillmann, Sting, Stinky, Stirling,
    Stu, Sully, Sumner, Sutherland, Sutton, Swen, Syd, Sylvan, Sylvester, Tab, Tabb, Taber, Tabor, Tad, Tadd,
    Taddeo, Taddeus, Tadeas, Tailor, Tait, Taite, Talbert, Talbot, Tam, Tamas, Tan, Tann, Tanner, Tanney,
    Tannie, Tanny, Tarrance, Tarrant, Tarzan, Teador, Tedd, Tedie, Tedman, Tedmund, Tedrick, Temp, Teodoor,
    Teodor, Teodorico, Teodoro, Terence, Terencio, Terrance, Terrel, Terrell, Terrence, Terrill, Thacher,
    Thad, Thaddeus, Thaddius, Thaddus, Thadeus, Thain, Thaine, Tharen, Thatch, Thaxter, Thayne, Thebault,
    Thedric, Thedrick, Theobald, Theodor, Theodore, Theodoric, Theophyllus, Thibaud, Thibaut, Thomas, Thor,
    Thorndike, Thornie, Thornton, Thorny, Thorpe, Thorstein, Thorsten, Thorvald, Thurstan, Thurston, Tibold,
    Tiebold, Tiebout, Tiler, Timothee, Timotheus, Timothy, Tirrell, Tito, Titos, Titus, Tobiah, Tobias, Tobin,
    Tobit, Tod, Toddie, Toddy, Tome, Tomkin, Tomlin, Tonnie, Tore, Torin, Torr, Torrance, Torrence, Torrey,
    Torrin, Torry, Towney, Townie, Townsend, Towny, Traver, Travers, Travis, Tray, Tre, Tremain, Tremaine,
    Tremayne, Trent, Trenton, Trev, Trevar, Trever, Trevor, Trey, Tristan, Troy, Truman, Tuck, Tucker, Tuckie,
    Tucky, Tudor, Tull, Tulley, Tully, Turner, Ty, Tybalt, Tye, Tyler, Tymon, Tymothy, Tynan, Tyrone, Tyson,
    Udale, Udall, Udell, Ugo, Ulberto, Uli, Ulick, Ulises, Ulric, Ulrich, Ulrick, Ulysses, Umberto, Upton,
    Urbain, Urbano, Urbanus, Uri, Uriah, Uriel, Urson, Vachel, Vaclav, Vail, Valdemar, Valentin, Vance, Vasili,
    Vasilis, Vasily, Vassili, Vassily, Venkat, Vergil, Vern, Verne, Vernen, Verney, Vernon, Vernor, Vibhu,
    Vic, Vick, Victor, Vijay, Vilhelm, Vince, Vincent, Vincents, Vinod, Virge, Virgil, Virgilio, Vite, Vito,
    Vladamir, Vladimir, Voltaire, Wade, Wadsworth, Wain, Waine, Wainwright, Wait, Waiter, Wakefield, Wald,
    Waldemar, Walden, Waldo, Waldon, Waleed, Wallache, Wallas, Walt, Walther, Walton, Warde, Warden, Waring,
    Warner, Warren, Wash, Waverley, Waverly, Waylan, Wayland, Waylen, Waylin, Waylon, Wayne, Webb, Weidar,
    Weider, Welbie, Welby, Wells, Welsh, Wendall, Wendel, Wendell, Wes, Wesley, Weslie, Westbrook, Westbrooke,
    Westleigh, Weston, Weylin, Wheeler, Whit, Whitaker, Whitby, Whittaker, Wiatt, Wilber, Wilbert, Wilbur,
    Wilburn, Wilburt, Wildon, Wilek, Wiley, Wilfred, Wilfrid, Wilhelm, Willard, Willdon, Willey, William,
    Willis, Willmott, Wilmar, Wilmer, Wilton, Winfield, Winford, Winfred, Winifield, Winn, Winslow, Winston,
    Winthrop, Winton, Witold, Wittie, Witty, Wojciech, Wolfgang, Wolfie, Wolfram, Wolfy, Woochang, Woodie,
    Woodman, Woodrow, Woody, Worth, Worthy, Wyatan, Wye, Wylie, Wyn, Wyndham, Wynton, Xavier, Xenos, Xerxes,
    Xever, Ximenes, Ximenez, Xymenes, Yaakov, Yacov, Yanaton, Yance, Yancey, Yank, Yankee, Yard, Yardley,
    Yehudi, Yigal, Yule, Yuri, Zach, Zacharia, Zachariah, Zacharias, Zacharie, Zachary, Zacherie, Zachery,
    Zack, Zackariah, Zalman, Zane, Zared, Zary, Zeb, Zebadiah, Zebedee, Zebulen, Zebulon, Zechariah, Zed,
    Zedekiah, Zeke, Zelig, Zeus, Zippy, Zollie, Zolly, Zorro]
  female: [Abagael, Abagail, Abbe, Abbi, Abigael, Abigail, Abigale, Abra, Acacia, Ada, Adah, Adaline, Adara,
    Addis, Adela, Adele, Adelice, Adelina, Adelind, Adeline, Adella, Adelle, Adey, Adi, Adiana, Adina, Adora,
    Adore, Adoree, Adorne, Adrea, Adria, Adriaens, Adriana, Adriane, Adrianna, Adrianne, Adriena, Adrienne,
    Aeriel, Aeriela, Aeriell, Ag, Agace, Agata, Agatha, Agathe, Aggi, Aggie, Aggy, Agna, Agnella, Agnese,
    Agnesse, Agneta, Agnola, Agretha, Aida, Aidan, Aigneis, Aila, Aile, Ailee, Aileen, Ailene, Ailey, Aili,
    Ailina, Ailyn, Aime, Aimee, Aimil, Aina, Aindrea, Ainslee, Ainsley, Ainslie, Alaine, Alana, Alanah, Alane,
    Alanna, Alayne, Alberta, Albertine, Albina, Alecia, Aleda, Aleece, Aleecia, Aleen, Alejandra, Alejandrina,
    Alena, Alene, Alessandra, Aleta, Alethea, Alexa, Alexandra, Alexandrina, Alexi, Alexia, Alexina, Alexine,
    Alfreda, Alia, Alica, Alice, Alicea, Alicia, Alidia, Alina, Aline, Alis, Alisa, Alisha, Alison, Alissa,
    Alisun, Aliza, Alla, Allegra, Allene, Alli, Allianora, Allina, Allis, Allison, Allissa, Allsun, Ally,
    Allyce, Allys, Allyson, Almeda, Almeria, Almeta, Almira, Almire, Aloise, Aloisia, Aloysia, Alpa, Alta,
    Althea, Alvera, Alvina, Alvinia, Alvira, Alyce, Alyda, Alys, Alysa, Alyse, Alysia, Alyson, Alyss, Alyssa,
    Amabel, Amabelle, Amalea, Amalee, Amaleta, Amalia, Amalie, Amalita, Amalle, Amanda, Amandi, Amandie, Amandy,
    Amara, Amargo, Amata, Amberly, Ambrosia, Ambur, Ame, Amelia, Amelie, Amelina, Ameline, Amelita, Ami, Amie,
    Amity, Ammamaria, Amy, Ana, Anabel, Anabella, Anabelle, Anais, Analiese, Analise, Anallese, Anallise,
    Anastasia, Anastasie, Anastassia, Anatola, Andee, Andi, Andra, Andreana, Andree, Andrei, Andria, Andriana,
    Andriette, Andromache, Andromeda, Anestassia, Anet, Anett, Anetta, Anette, Ange, Angela, Angele, Angelia,
    Angelica, Angelika, Angelina, Angeline, Angelita, Angelle, Angil, Angy, Ania, Anica, Anissa, Anitra, Anjanette,
    Anjela, Annabal, Annabel, Annabela, Annabell, Annabella, Annabelle, Annadiana, Annadiane, Annalee, Annalena,
    Annaliese, Annalisa, Annalise, Annalyse, Annamari, Annamaria, Annamarie, Anne, Annecorinne, Anneliese,
    Annelise, Annetta, Anni, Annice, Annissa, Annmaria, Annmarie, Annnora, Annora, Anny, Anselma, Ansley,
    Anstice, Anthe, Anthea, Anthia, Antonella, Antonetta, Antonia, Antonie, Antonietta, Antonina, Anya, Aphrodite,
    Appolonia, Aprilette, Ara, Arabel, Arabela, Arabele, Arabella, Arabelle, Arda, Ardath, Ardeen, Ardelia,
    Ardelis, Ardella, Ardelle, Arden, Ardene, Ardenia, Ardine, Ardis, Ardith, Ardra, Ardyce, Ardys, Ardyth,
    Aretha, Ariadne, Ariana, Arianne, Aridatha, Ariela, Ariella, Arielle, Arlana, Arlee, Arleen, Arlen, Arlena,
    Arlene, Arleta, Arlette, Arleyne, Arlie, Arliene, Arlina, Arlinda, Arline, Arly, Arlyn, Arlyne, Aryn,
    Ashely, Ashlee, Ashleigh, Ashlen, Ashli, Ashlie, Ashly, Asia, Astra, Astrix, Atalanta, Athena, Atlante,
    Auberta, Aubine, Aubree, Aubrette, Aubrie, Aubry, Audi, Audie, Audra, Audre, Audrey, Audrie, Audry, Audrye,
    Audy, Augustina, Aura, Aurea, Aurel, Aurelea, Aurelia, Aurelie, Auria, Aurie, Aurilia, Aurlie, Auroora,
    Aurora, Aurore, Austina, Austine, Ava, Aveline, Averyl, Avie, Avis, Aviva, Avivah, Avril, Avrit, Ayn,
    Bab, Babara, Babette, Babita, Babs, Bambi, Bambie, Bamby, Barb, Barbabra, Barbaraanne, Barbe, Barbee,
    Barbette, Barbey, Barbi, Barbie, Barbra, Barby, Basia, Bathsheba, Batsheva, Beatrice, Beatrisa, Beatriz,
    Bebe, Becca, Becka, Becki, Beckie, Becky, Bee, Beilul, Beitris, Bekki, Belia, Belicia, Belinda, Belita,
    Bella, Bellina, Belva, Belvia, Bendite, Benedetta, Benedicta, Benedikta, Benetta, Benita, Benni, Benoite,
    Berenice, Beret, Berget, Berna, Bernadene, Bernadette, Bernadina, Bernadine, Bernardina, Bernardine, Bernelle,
    Bernete, Bernetta, Bernette, Berni, Bernice, Bernita, Berny, Berri, Berrie, Berry, Berta, Berte, Bertha,
    Berthe, Berti, Bertina, Bertine, Berty, Beryl, Beryle, Bess, Bessie, Bessy, Beth, Bethanne, Bethany, Bethena,
    Bethina, Betsey, Betta, Bette, Betteann, Betteanne, Betti, Bettie, Bettina, Bettine, Betty, Bettye, Beulah,
    Bev, Beverie, Beverlee, Beverlie, Beverly, Bevvy, Bianka, Biddy, Bidget, Billi, Binni, Binnie, Binny,
    Bird, Birgit, Birgitta, Blaire, Blakelee, Blakeley, Blanca, Blanch, Blancha, Blanche, Blinni, Blinnie,
    Blinny, Bliss, Blisse, Blithe, Blondell, Blondelle, Blondie, Blondy, Bobbette, Bobbi, Bobette, Bobina,
    Bobine, Bobinette, Bonita, Bonnee, Bonni, Bonnie, Bonny, Brana, Brandais, Brande, Brandea, Brandi, Brandice,
    Brandie, Brandise, Brea, Breanne, Brear, Bree, Breena, Bren, Brena, Brenda, Brenn, Brenna, Bria, Briana,
    Brianna, Brianne, Bridget, Bridgett, Bridgette, Bridie, Brier, Brietta, Brigid, Brigida, Brigit, Brigitta,
    Brina, Briney, Briny, Brit, Brita, Britaney, Britani, Briteny, Britney, Britni, Britta, Brittan, Brittany,
    Britte, Brittney, Brunella, Brunhilda, Brunhilde, Bryana, Bryna, Brynn, Brynna, Brynne, Buffy, Bunni,
    Bunnie, Bunny, Burta, Cabrina, Cacilia, Cacilie, Caitlin, Caitrin, Calida, Calla, Calley, Calli, Callida,
    Callie, Cally, Calypso, Camala, Camel, Camella, Camellia, Cameo, Cami, Camila, Camile, Camilla, Cammi,
    Cammie, Candace, Candi, Candice, Candida, Candide, Candie, Candis, Candra, Candy, Cappella, Caprice, Cara,
    Caralie, Caren, Carena, Caresa, Caressa, Caresse, Cari, Caria, Carie, Caril, Carilyn, Carin, Carina, Carine,
    Cariotta, Carissa, Carita, Caritta, Carlee, Carleen, Carlen, Carlena, Carlene, Carley, Carli, Carlina,
    Carline, Carlita, Carlota, Carlotta, Carly, Carlye, Carlyn, Carlynn, Carlynne, Carma, Carmela, Carmelia,
    Carmelina, Carmelita, Carmella, Carmelle, Carmina, Carmita, Carmon, Caro, Carol, Carolan, Carolann, Carole,
    Carolee, Caroleen, Carolie, Carolin, Carolina, Caroljean, Carolyn, Carolyne, Carolynn, Caron, Carree,
    Carri, Carrie, Carrissa, Carrol, Carry, Caryn, Casandra, Casi, Casia, Casie, Cassandra, Cassandre, Cassandry,
    Cassaundra, Cassey, Cassi, Cassie, Cassondra, Cassy, Catarina, Cate, Caterina, Catha, Catharina, Catharine,
    Cathe, Cathee, Catherin, Catherina, Cathi, Cathie, Cathleen, Cathlene, Cathrin, Cathrine, Cathryn, Cathy,
    Cathyleen, Cati, Catie, Catina, Catlaina, Catlee, Catlin, Catrina, Catriona, Caty, Cayla, Cecelia, Cecile,
    Ceciley, Cecilia, Cecilla, Cecily, Ceil, Cele, Celene, Celesta, Celeste, Celestia, Celestina, Celestine,
    Celestyn, Celestyna, Celia, Celie, Celina, Celinda, Celine, Celinka, Celisse, Celle, Cesya, Chanda, Chandal,
    Chandra, Channa, Chantalle, Charil, Charin, Charis, Charissa, Charisse, Charita, Charity, Charla, Charlean,
    Charleen, Charlena, Charlene, Charline, Charlot, Charlott, Charlotta, Charlotte, Charmain, Charmaine,
    Charmane, Charmian, Charmine, Charmion, Charo, Charyl, Chastity, Chelsae, Chelsea, Chelsey, Chelsie, Chelsy,
    Cher, Chere, Cherey, Cheri, Cherianne, Cherice, Cherida, Cherie, Cherilyn, Cherilynn, Cherin, Cherise,
    Cherish, Cherlyn, Cherri, Cherrita, Chery, Cherye, Cheryl, Cheslie, Chiarra, Chickie, Chicky, Chloe, Chloette,
    Chloris, Chriss, Chrissa, Chrissie, Christa, Christabel, Christabella, Christabelle, Christal, Christalle,
    Christan, Christean, Christi, Christiana, Christiane, Christin, Christina, Christyna, Chrysa, Chrysler,
    Chrystal, Chryste, Chrystel, Ciara, Cicely, Cicily, Ciel, Cilka, Cinda, Cindee, Cindelyn, Cinderella,
    Cindi, Cindie, Cindra, Cindy, Cinnamon, Cissie, Cissy, Clara, Clarabelle, Claresta, Clareta, Claretta,
    Clarette, Clarey, Clari, Claribel, Clarice, Clarie, Clarinda, Clarine, Clarisa, Clarissa, Clarisse, Clarita,
    Clary, Claudelle, Claudetta, Claudette, Claudia, Claudie, Claudina, Claudine, Clea, Clemence, Clementina,
    Clementine, Clemmy, Cleo, Cleopatra, Clerissa, Cleva, Clio, Clo, Cloe, Cloris, Clotilda, Clovis, Codee,
    Codi, Codie, Coleen, Colene, Coletta, Colette, Colleen, Collete, Collette, Collie, Colline, Colly, Concettina,
    Conchita, Concordia, Conney, Conni, Consolata, Constance, Constancia, Constancy, Constanta, Constantina,
    Consuela, Consuelo, Cookie, Corabel, Corabella, Corabelle, Coral, Coralie, Coraline, Coralyn, Cordelia,
    Cordelie, Cordey, Cordie, Cordula, Cordy, Coreen, Corella, Corena, Corenda, Corene, Coretta, Corette,
    Cori, Corie, Corilla, Corina, Corine, Corinna, Corinne, Coriss, Corissa, Corliss, Corly, Cornela, Cornelia,
    Cornelle, Cornie, Corny, Correna, Correy, Corri, Corrianne, Corrina, Corrine, Corrinne, Corry, Cortney,
    Cosetta, Cosette, Courtenay, Cresa, Crissie, Crissy, Cristabel, Cristal, Cristen, Cristi, Cristie, Cristin,
    Cristina, Cristine, Cristionna, Cristy, Crysta, Crystie, Cyb, Cybal, Cybel, Cybelle, Cybil, Cybill, Cyndi,
    Cyndy, Cynthea, Cynthia, Cynthie, Cynthy, Dacey, Dacia, Dacie, Dacy, Dael, Daffi, Daffie, Dafna, Dagmar,
    Dahlia, Daile, Daisey, Daisi, Daisie, Daisy, Dalenna, Dalia, Dalila, Daloris, Damara, Damaris, Damita,
    Danell, Danella, Danelle, Danette, Dania, Danica, Danice, Daniela, Daniele, Daniella, Danielle, Danika,
    Danila, Danit, Danita, Danna, Danni, Dannye, Danya, Danyelle, Danyette, Daphene, Daphna, Daphne, Dara,
    Darb, Darbie, Darcee, Darcey, Darci, Darcie, Darda, Dareen, Darell, Darelle, Dari, Daria, Darice, Darla,
    Darleen, Darlene, Darline, Darsey, Darsie, Darya, Daryn, Dasha, Dasi, Dasie, Dasya, Datha, Daune, Daveen,
    Daveta, Davida, Davina, Davine, Davita, Dawn, Dawna, Dayle, Dayna, Dea, Deana, Deanna, Deanne, Deb, Debbi,
    Debbie, Debbra, Debby, Debee, Debera, Debi, Debor, Debora, Deborah, Debra, Dede, Dedie, Dedra, Deeann,
    Deeanne, Deedee, Deena, Deerdre, Dehlia, Deidre, Deina, Deirdre, Dela, Delaney, Delcina, Delcine, Delia,
    Delila, Delilah, Delinda, Delly, Delora, Delores, Deloria, Deloris, Delphina, Delphine, Delphinia, Demeter,
    Demetra, Demetria, Dena, Deni, Denice, Denise, Denna, Denni, Deny, Denys, Denyse, Deonne, Desaree, Desdemona,
    Desirae, Desiree, Desiri, Deva, Devan, Devi, Devina, Devinne, Devondra, Devonna, Devonne, Devora, Dew,
    Diahann, Diamond, Dian, Diana, Diandra, Diane, Dianemarie, Diann, Dianna, Dianne, Diannne, Didi, Dido,
    Diena, Dierdre, Dina, Dinah, Dinnie, Dinny, Dione, Dionne, Dita, Dix, Dixie, Dodi, Dodie, Dody, Doll,
    Dolley, Dolli, Dollie, Dolly, Dolora, Dolores, Dolorita, Doloritas, Dona, Donella, Donelle, Donetta, Donia,
    Donica, Donielle, Donna, Donnajean, Donnamarie, Donni, Dora, Doralia, Doralin, Doralyn, Doralynn, Doralynne,
    Dorcas, Dore, Doreen, Dorelia, Dorella, Dorelle, Dorena, Dorene, Doretta, Dorette, Dorey, Dori, Doria,
    Dorice, Dorie, Dorine, Doris, Dorisa, Dorise, Dorit, Dorita, Doro, Dorolice, Dorolisa, Dorotea, Doroteya,
    Dorothea, Dorothee, Dorothy, Dorree, Dorri, Dorrie, Dorris, Dorry, Dorthea, Dorthy, Dosi, Doti, Dotti,
    Dottie, Dotty, Dove, Drea, Dulce, Dulcea, Dulci, Dulcia, Dulciana, Dulcie, Dulcine, Dulcinea, Dulcy, Dulsea,
    Dusty, Dyan, Dyana, Dyane, Dyann, Dyanna, Dyanne, Dyna, Dynah, Eada, Eadie, Eadith, Ealasaid, Eartha,
    Easter, Eba, Ebba, Ebonee, Ebony, Eda, Eddi, Edee, Edeline, Eden, Edi, Edin, Edita, Editha, Edithe, Ediva,
    Edna, Edwina, Edy, Edyth, Edythe, Effie, Eileen, Eilis, Eimile, Eirena, Ekaterina, Elaina, Elaine, Elana,
    Elane, Elayne, Elberta, Elbertina, Elbertine, Eleanor, Eleanora, Eleanore, Electra, Elena, Elene, Eleni,
    Elenore, Eleonora, Eleonore, Elfie, Elfreda, Elfrida, Elfrieda, Elga, Elianora, Elianore, Elicia, Elie,
    Elinor, Elinore, Elisa, Elisabet, Elisabeth, Elisabetta, Elise, Elissa, Elita, Eliza, Elizabet, Elizabeth,
    Elka, Ella, Elladine, Elle, Ellene, Ellette, Elli, Ellie, Ellissa, Ellyn, Ellynn, Elmira, Elna, Elnora,
    Elnore, Eloisa, Eloise, Elonore, Elora, Elsa, Else, Elsey, Elsi, Elsie, Elsinore, Elspeth, Elsy, Elva,
    Elvera, Elvina, Elvira, Elwina, Elwira, Elyn, Elyse, Elysha, Elysia, Elyssa, Em, Ema, Emalee, Emalia,
    Emanuela, Emelda, Emelia, Emelina, Emeline, Emelita, Emelyne, Emera, Emilee, Emili, Emilia, Emilie, Emiline,
    Emily, Emlyn, Emlynn, Emlynne, Emmalee, Emmaline, Emmalyn, Emmalynn, Emmalynne, Emmeline, Emmey, Emmi,
    Emmie, Emmye, Emogene, Emyle, Emylee, Endora, Engracia, Enid, Enrica, Enrichetta, Enrika, Enriqueta, Enya,
    Eolanda, Eolande, Eran, Erda, Erena, Ericha, Ericka, Erika, Erina, Erinn, Erinna, Erma, Ermengarde, Ermentrude,
    Ermina, Erminia, Erminie, Ernaline, Ernesta, Ernestine, Ertha, Eryn, Esma, Esmaria, Esmeralda, Esmerelda,
    Essa, Essie, Essy, Esta, Estel, Estele, Estell, Estella, Estelle, Ester, Estrella, Estrellita, Ethel,
    Ethelda, Ethelin, Ethelind, Etheline, Ethelyn, Ethyl, Etta, Etti, Ettie, Etty, Eudora, Eugenia, Eugenie,
    Eugine, Eula, Eulalie, Eunice, Euphemia, Eustacia, Evaleen, Evangelia, Evangelin, Evangelina, Evangeline,
    Evania, Evanne, Eve, Eveleen, Evelina, Evette, Evey, Evie, Evita, Evonne, Evvie, Evvy, Evy, Eyde, Eydie,
    Fabrianne, Fabrice, Fae, Faina, Faith, Fallon, Fan, Fanchette, Fanchon, Fancie, Fancy, Fanechka, Fania,
    Fanni, Fannie, Fanny, Fanya, Fara, Farah, Farand, Farica, Farra, Farrah, Farrand, Faun, Faunie, Faustina,
    Faustine, Fawn, Fawna, Fawne, Fawnia, Fay, Faydra, Faye, Fayina, Fayre, Fayth, Faythe, Federica, Fedora,
    Felecia, Felicdad, Felicia, Felicity, Felicle, Felipa, Felisha, Felita, Feliza, Fenelia, Feodora, Ferdinanda,
    Ferdinande, Fern, Fernanda, Fernande, Fernandina, Ferne, Fey, Fiann, Fianna, Fidela, Fidelia, Fidelity,
    Fifi, Fifine, Filia, Filide, Filippa, Fina, Fionna, Fionnula, Fiorenze, Fleurette, Flo, Flor, Florance,
    Flore, Florella, Florencia, Florentia, Florenza, Florette, Flori, Floria, Florice, Florie, Florina, Florinda,
    Florri, Florrie, Florry, Flory, Flossi, Flossie, Flossy, Flower, Fortuna, Fortune, Francene, Frances,
    Francesca, Francesmary, Franciska, Francoise, Francyne, Franni, Frannie, Franny, Frayda, Freda, Freddi,
    Fredelia, Frederica, Fredericka, Fredi, Fredia, Fredra, Fredrika, Freida, Frieda, Friederike, Fulvia,
    Gabbey, Gabbi, Gabbie, Gabey, Gabi, Gabie, Gabriela, Gabriella, Gabrielle, Gabriellia, Gabrila, Gaby,
    Gae, Gael, Galina, Garland, Garnet, Garnette, Gates, Gavra, Gavrielle, Gayla, Gayleen, Gaylene, Gaynor,
    Geeta, Gelya, Gena, Geneva, Genevieve, Genevra, Genia, Genna, Genni, Gennie, Gennifer, Genny, Genovera,
    Genvieve, Georgeanna, Georgeanne, Georgena, Georgeta, Georgetta, Georgette, Georgiamay, Georgiana, Georgianna,
    Georgianne, Georgina, Georgine, Gera, Geralda, Geraldina, Geraldine, Gerhardine, Gerianna, Gerianne, Gerladina,
    Germain, Germana, Gerrie, Gerrilee, Gerta, Gerti, Gertie, Gertrud, Gertruda, Gertrude, Gertrudis, Gerty,
    Giacinta, Giana, Gianina, Gianna, Gigi, Gilberta, Gilberte, Gilbertina, Gilbertine, Gilda, Gillan, Gilli,
    Gillian, Gillie, Gilligan, Gilly, Gina, Ginelle, Ginevra, Ginni, Ginnie, Ginnifer, Ginny, Giorgia, Giovanna,
    Gipsy, Giralda, Gisela, Gisele, Gisella, Giselle, Gita, Gizela, Gladi, Gladis, Gladys, Gleda, Glenda,
    Glenine, Glenna, Glennie, Glennis, Glori, Gloria, Gloriana, Gloriane, Glorianna, Glory, Glyn, Glynda,
    Glynis, Glynnis, Godiva, Golda, Goldarina, Goldi, Goldia, Goldie, Goldina, Goldy, Gracia, Gracie, Gratia,
    Gratiana, Grayce, Grazia, Gredel, Greer, Greta, Gretal, Grete, Gretel, Grethel, Gretna, Gretta, Grier,
    Griselda, Grissel, Guendolen, Guenevere, Guenna, Guglielma, Gui, Guillema, Guillemette, Guinevere, Guinna,
    Gunilla, Gunvor, Gusella, Gussi, Gussie, Gussy, Gusta, Gusti, Gustie, Gusty, Gwen, Gwendolen, Gwendolin,
    Gweneth, Gwenette, Gwenn, Gwenneth, Gwenni, Gwennie, Gwenny, Gwenora, Gwenore, Gwyn, Gwyneth, Gwynne,
    Gypsy, Hadria, Hailee, Haily, Halette, Hali, Halie, Halimeda, Halley, Halli, Hallie, Hally, Hana, Hannah,
    Hanni, Hannie, Hannis, Hanny, Happy, Harlene, Harli, Harlie, Harmonia, Harmony, Harri, Harriet, Harriett,
    Harrietta, Harriette, Harriot, Harriott, Hatti, Hattie, Hatty, Havivah, Hayley, Heather, Heda, Hedda,
    Heddi, Heddie, Hedi, Hedvig, Hedy, Heida, Heidi, Heidie, Helaina, Helaine, Helen, Helene, Helga, Helge,
    Helise, Hellene, Helli, Heloise, Helsa, Helyn, Hendrika, Henka, Henrieta, Henrietta, Henriette, Henryetta,
    Hephzibah, Hermia, Hermina, Hermine, Herminia, Hermione, Herta, Hesther, Hestia, Hetti, Hettie, Hetty,
    Hilarie, Hilda, Hildagard, Hildagarde, Hildegaard, Hildegarde, Hildy, Hilliary, Hinda, Holley, Holli,
    Hollie, Hollyanne, Honey, Honoria, Hope, Horatia, Hortense, Hortensia, Hulda, Hyacinth, Hyacintha, Hyacinthe,
    Hyacinthia, Hyacinthie, Hynda, Ianthe, Ibbie, Ibby, Ida, Idalia, Idalina, Idaline, Idell, Idelle, Idette,
    Ilana, Ileana, Ileane, Ilene, Ilise, Ilka, Illa, Ilona, Ilsa, Ilysa, Ilyse, Ilyssa, Imelda, Imogen, Imogene,
    Imojean, Ina, Inci, Indira, Ines, Inesita, Inessa, Inez, Ingaberg, Ingaborg, Ingeberg, Ingeborg, Inger,
    Ingunna, Inna, Ioana, Iolande, Iolanthe, Iona, Iormina, Irena, Irina, Irita, Irma, Isabeau, Isabel, Isabelita,
    Isabella, Isabelle, Isadora, Isahella, Iseabal, Isidora, Isis, Isobel, Issi, Issie, Issy, Ivett, Ivette,
    Ivie, Ivonne, Ivory, Ivy, Izabel, Izzi, Jacenta, Jacinda, Jacinta, Jacintha, Jacinthe, Jackelyn, Jacklin,
    Jacklyn, Jackquelin, Jackqueline, Jacky, Jaclin, Jaclyn, Jacquelin, Jacquelyn, Jacquelynn, Jacquenetta,
    Jacquenette, Jacquetta, Jacquette, Jacqui, Jacquie, Jacynth, Jada, Jade, Jaimie, Jaine, Jaleh, Jami, Jamima,
    Jammie, Jana, Janaya, Janaye, Jandy, Jane, Janean, Janeczka, Janeen, Janel, Janela, Janella, Janelle,
    Janene, Janenna, Janessa, Janet, Janeta, Janetta, Janette, Janeva, Janey, Jania, Janice, Janie, Janifer,
    Janina, Janis, Janith, Janka, Janna, Jannel, Jannelle, Janot, Jany, Jaquelin, Jaquelyn, Jaquenetta, Jaquenette,
    Jaquith, Jasmin, Jasmina, Jasmine, Jayme, Jaymee, Jayne, Jaynell, Jazmin, Jeana, Jeane, Jeanelle, Jeanette,
    Jeanie, Jeanna, Jeanne, Jeannette, Jeannie, Jeannine, Jehanna, Jelene, Jemie, Jemima, Jemimah, Jemmie,
    Jemmy, Jen, Jena, Jenda, Jenelle, Jenette, Jeni, Jenica, Jeniece, Jenifer, Jeniffer, Jenilee, Jenine,
    Jenn, Jenna, Jennee, Jennette, Jenni, Jennica, Jennie, Jennifer, Jennilee, Jennine, Jenny, Jeraldine,
    Jeralee, Jeri, Jerrilee, Jerrilyn, Jerrine, Jerrylee, Jessa, Jessalin, Jessalyn, Jessamine, Jessamyn,
    Jesselyn, Jessi, Jessica, Jessika, Jessy, Jewel, Jewell, Jewelle, Jill, Jillana, Jillane, Jillayne, Jilleen,
    Jillene, Jilli, Jillian, Jillie, Jilly, Jinny, JoAnn, JoAnne, Joana, Joane, Joanie, Joann, Joanna, Joanne,
    Joannes, Jobey, Jobi, Jobie, Jobina, Joby, Jobye, Jobyna, Jocelin, Joceline, Jocelyn, Jocelyne, Jodee,
    Joela, Joelie, Joell, Joella, Joelle, Joellen, Joelly, Joellyn, Joelynn, Joete, Johanna, Johannah, Johnette,
    Johnna, Joice, Jolee, Joleen, Jolene, Joletta, Joli, Jolie, Joline, Jolyn, Jolynn, Jonell, Joni, Jonie,
    Jonis, Jordain, Jordana, Jordanna, Jorey, Jori, Jorie, Jorrie, Jorry, Joscelin, Josee, Josefa, Josefina,
    Joselyn, Josepha, Josephina, Josephine, Josey, Josi, Josie, Joslyn, Josselyn, Josy, Jourdan, Joy, Joya,
    Joyan, Joyann, Joyce, Joycelin, Joye, Joyous, Juana, Judi, Judie, Juditha, Judye, Julee, Julia, Juliane,
    Juliann, Julianna, Julianne, Julienne, Juliet, Julieta, Julietta, Juliette, Julina, Juline, Julissa, Julita,
    June, Junette, Junia, Junie, Junina, Justina, Justine, Jyoti, Kaari, Kacey, Kacie, Kacy, Kai, Kaia, Kaila,
    Kaile, Kailey, Kaitlin, Kaitlyn, Kaitlynn, Kaja, Kakalina, Kala, Kaleena, Kalie, Kalila, Kalina, Kalinda,
    Kalindi, Kalli, Kally, Kameko, Kamila, Kamilah, Kamillah, Kandace, Kandy, Kania, Kanya, Kara, Karalee,
    Karalynn, Kare, Karee, Karen, Karena, Kari, Karia, Karie, Karil, Karilynn, Karina, Karine, Kariotta, Karisa,
    Karissa, Karita, Karlee, Karleen, Karlen, Karlene, Karlie, Karlotta, Karlotte, Karly, Karlyn, Karmen,
    Karna, Karol, Karola, Karole, Karolina, Karoline, Karoly, Karon, Karrah, Karrie, Karry, Kary, Karyl, Karylin,
    Karyn, Kasey, Kass, Kassandra, Kassey, Kassi, Kassia, Kassie, Kaster, Katalin, Kate, Katee, Katerina,
    Katerine, Katey, Kath, Katha, Katharina, Katharine, Katharyn, Kathe, Katheleen, Katherina, Katherine,
    Katheryn, Kathi, Kathie, Kathlene, Kathlin, Kathrine, Kathryn, Kathryne, Kathy, Kathye, Kati, Katie, Katina,
    Katine, Katinka, Katleen, Katlin, Katrina, Katrine, Katrinka, Katti, Kattie, Katuscha, Katusha, Katy,
    Katya, Kaycee, Kayla, Kayle, Kaylee, Kayley, Kaylil, Kaylyn, Keeley, Keelia, Keely, Kelcey, Kelci, Kelcie,
    Kelcy, Kelila, Kelli, Kellia, Kellie, Kellina, Kellsie, Kellyann, Kelsi, Kelsy, Kendra, Kendre, Kenna,
    Keri, Keriann, Kerianne, Kerri, Kerrie, Kerrill, Kerrin, Kerstin, Kesley, Keslie, Kessia, Kessiah, Ketti,
    Kettie, Ketty, Kevina, Kevyn, Kia, Kiah, Kial, Kiele, Kiersten, Kikelia, Kiley, Kimberlee, Kimberley,
    Kimberli, Kimberly, Kimberlyn, Kimbra, Kimmi, Kimmie, Kimmy, Kinna, Kipp, Kippie, Kippy, Kira, Kirbee,
    Kirbie, Kiri, Kirsteni, Kirsti, Kirstie, Kirstin, Kirstyn, Kissee, Kissiah, Kissie, Kitti, Kittie, Kitty,
    Kizzee, Kizzie, Klara, Klarika, Klarrisa, Konstance, Konstanze, Koo, Kora, Koral, Koralle, Kordula, Kore,
    Korella, Koressa, Kori, Korie, Korney, Korrie, Korry, Kourtney, Krissie, Krissy, Krista, Kristan, Kriste,
    Kristel, Kristen, Kristi, Kristin, Kristina, Kristine, Kristy, Kristyn, Krysta, Krystal, Krystalle, Krystle,
    Krystyna, Kyla, Kylen, Kylie, Kylila, Kylynn, Kym, Kynthia, Kyrstin, Lacee, Lacey, Lacie, Lacy, Ladonna,
    Laetitia, Laina, Lainey, Lamb, Lana, Lanette, Laney, Lani, Lanie, Lanita, Lanna, Lanni, Lara, Laraine,
    Lari, Larina, Larine, Larisa, Larissa, Lark, Laryssa, Latashia, Latia, Latisha, Latrena, Latrina, Laura,
    Lauraine, Laural, Lauralee, Laure, Lauree, Laureen, Laurel, Laurella, Laurena, Laurene, Lauretta, Laurette,
    Lauri, Laurianne, Laurice, Lauryn, Lavena, Laverna, Laverne, Lavina, Lavinia, Lavinie, Layla, Layne, Layney,
    Lea, Leah, Leandra, Leann, Leanna, Leanne, Leanor, Leanora, Lebbie, Leda, LeeAnn, Leeann, Leeanne, Leela,
    Leelah, Leena, Leesa, Leese, Legra, Leia, Leiah, Leigha, Leila, Leilah, Leisha, Lela, Lelah, Lelia, Lena,
    Lenee, Lenette, Lenka, Lenna, Lenora, Lenore, Leodora, Leoine, Leola, Leoline, Leona, Leonanie, Leonelle,
    Leonie, Leonora, Leonore, Leontine, Leontyne, Leora, Leorah, Leshia, Lesli, Lesly, Lesya, Leta, Lethia,
    Leticia, Letisha, Letitia, Letta, Letti, Lettie, Letty, Leyla, Lezlie, Lian, Liana, Liane, Lianna, Lianne,
    Lib, Libbey, Libbi, Libbie, Libby, Licha, Lida, Lidia, Lil, Lilah, Lilas, Lilia, Liliane, Lilias, Lilith,
    Lilla, Lilli, Lillian, Lillis, Lilllie, Lilly, Lilyan, Lina, Lindi, Lindie, Lindsy, Linea, Linell, Linet,
    Linette, Linn, Linnea, Linnell, Linnet, Linnie, Linzy, Liora, Liorah, Lira, Lisa, Lisabeth, Lisandra,
    Lisbeth, Lise, Lisetta, Lisha, Lishe, Lissa, Lissi, Lissie, Lissy, Lita, Liuka, Livia, Liz, Liza, Lizabeth,
    Lizbeth, Lizette, Lizzie, Lizzy, Loella, Lois, Loise, Lola, Lolande, Loleta, Lolita, Lolly, Lona, Lonee,
    Loni, Lonna, Lonni, Lora, Lorain, Loraine, Loralee, Loralie, Loralyn, Loree, Loreen, Lorelei, Lorelle,
    Lorena, Lorene, Lorenza, Loretta, Lorettalorna, Lorette, Lori, Loria, Lorianna, Lorianne, Lorie, Lorilee,
    Lorilyn, Lorinda, Lorine, Lorita, Lorna, Lorraine, Lorrayne, Lorri, Lorrin, Lorry, Lory, Lotta, Lotti,
    Lottie, Lotty, Louella, Louisa, Louise, Louisette, Luana, Luanna, Luci, Luciana, Lucie, Lucienne, Lucila,
    Lucilia, Lucille, Lucina, Lucinda, Lucine, Lucita, Lucky, Lucretia, Lucy, Luella, Luelle, Luisa, Luise,
    Lula, Lulita, Lulu, Lura, Lurette, Lurleen, Lurlene, Lurline, Lusa, Lyda, Lydia, Lydie, Lynda, Lynde,
    Lyndel, Lyndell, Lyndsay, Lyndsey, Lyndsie, Lyndy, Lynea, Lynelle, Lynett, Lynette, Lynna, Lynne, Lynnea,
    Lynnell, Lynnelle, Lynnet, Lynnett, Lynnette, Lynsey, Lysandra, Lyssa, Mab, Mabel, Mabelle, Mable, Mada,
    Madalena, Madalyn, Maddalena, Maddi, Madel, Madelaine, Madeleine, Madelena, Madelene, Madelin, Madelina,
    Madeline, Madella, Madelle, Madelyn, Madge, Madlen, Madlin, Madona, Mady, Mae, Maegan, Magda, Magdaia,
    Magdalen, Magdalene, Maggee, Maggi, Maggy, Mahala, Mahalia, Maible, Maiga, Mair, Mairead, Maisey, Maisie,
    Mala, Malanie, Malcah, Malena, Malia, Malina, Malinda, Malinde, Malissa, Malissia, Malka, Malkah, Mallissa,
    Mallorie, Mallory, Malorie, Malory, Malva, Malvina, Malynda, Mame, Mamie, Manda, Mandi, Mandie, Mandy,
    Manya, Mara, Marabel, Marcela, Marcelia, Marcella, Marcelle, Marcellina, Marcelline, Marchelle, Marci,
    Marcia, Marcie, Marcile, Marcille, Marcy, Mareah, Marena, Maressa, Margalit, Margalo, Margaret, Margareta,
    Margarete, Margaretha, Margarethe, Margaretta, Margarette, Margarita, Margaux, Margeaux, Margery, Marget,
    Margette, Margi, Margie, Margit, Marglerite, Margo, Margret, Marguerite, Margurite, Margy, Mari, Mariam,
    Mariana, Mariann, Marianna, Maribel, Maribelle, Maribeth, Marice, Maridel, Marie, Marieann, Mariejeanne,
    Mariel, Mariele, Marielle, Mariellen, Mariette, Marigold, Marijo, Marika, Marilee, Marilin, Marillin,
    Marilyn, Marin, Marina, Marinna, Mariquilla, Marisa, Mariska, Marissa, Marit, Marita, Maritsa, Mariya,
    Marj, Marje, Marji, Marjie, Marjorie, Marjory, Marjy, Marketa, Marla, Marlane, Marleah, Marlee, Marlena,
    Marlene, Marley, Marlie, Marline, Marlyn, Marna, Marne, Marney, Marni, Marnia, Marnie, Marquita, Marrilee,
    Marris, Marrissa, Marry, Marsha, Marsiella, Marta, Martelle, Martguerita, Martha, Marthe, Marthena, Marti,
    Martica, Martina, Martita, Martynne, Mary, Marya, Maryangelyn, Maryann, Maryanna, Maryanne, Marybelle,
    Marybeth, Maryellen, Maryjane, Maryjo, Maryl, Marylee, Marylin, Marylinda, Marylou, Marylynne, Maryrose,
    Marys, Marysa, Masha, Matelda, Mathilda, Matilda, Matilde, Matti, Maude, Maudie, Maura, Maure, Maureen,
    Maureene, Maurene, Maurine, Maurita, Mavis, Mavra, Maxi, Maxine, Maxy, May, Maya, Maybelle, Mayda, Maye,
    Meagan, Meaghan, Meara, Mechelle, Meg, Megan, Megen, Meggan, Meggi, Meggie, Meggy, Meghan, Meghann, Mehetabel,
    Meira, Mela, Melamie, Melania, Melanie, Melantha, Melany, Melba, Melesa, Melessa, Melicent, Melina, Melinda,
    Melinde, Melisa, Melisande, Melisandra, Melisenda, Melisent, Melissa, Melisse, Melita, Melitta, Mella,
    Melli, Mellicent, Mellie, Mellisa, Mellisent, Mellissa, Melloney, Melly, Melodee, Melody, Melonie, Melony,
    Melosa, Melva, Mercedes, Merci, Mercie, Mercy, Meredithe, Meridel, Meridith, Meriel, Merilee, Merilyn,
    Meris, Merissa, Merl, Merla, Merlina, Merline, Merna, Merola, Merralee, Merridie, Merrielle, Merrile,
    Merrilee, Merrili, Merrily, Mersey, Mia, Micaela, Michaela, Michaelina, Michaeline, Michaella, Michelina,
    Micheline, Michell, Micki, Midge, Mignon, Mignonne, Miguela, Miguelita, Mikako, Mildred, Mildrid, Milicent,
    Milissent, Milka, Milli, Millie, Millisent, Milly, Milzie, Mimi, Mina, Minda, Mindy, Minerva, Minetta,
    Minette, Minna, Minni, Minny, Minta, Miquela, Mira, Mirabel, Mirabella, Mirabelle, Miran, Mireielle, Mireille,
    Mirella, Mirelle, Miriam, Mirilla, Mirna, Misha, Missy, Misti, Misty, Mitzi, Mmarianne, Modesta, Modestia,
    Modestine, Modesty, Moina, Moira, Moll, Mollee, Molli, Mollie, Molly, Mommy, Monah, Monica, Monika, Mora,
    Moreen, Morena, Morgana, Morganica, Morganne, Moria, Morissa, Morna, Moselle, Moya, Moyna, Moyra, Mozelle,
    Mufi, Mufinella, Muire, Mureil, Murial, Muriel, Murielle, Myna, Myrah, Myranda, Myriam, Myrilla, Myrle,
    Myrlene, Myrna, Myrta, Myrtia, Myrtice, Myrtie, Myrtle, Nada, Nadean, Nadeen, Nadia, Nadine, Nadiya, Nady,
    Nadya, Nalani, Nan, Nana, Nananne, Nance, Nancee, Nancey, Nanci, Nancie, Nancy, Nanete, Nanette, Nani,
    Nanice, Nanine, Nannette, Nanni, Nannie, Nanny, Nanon, Naoma, Naomi, Nara, Nari, Nariko, Nata, Natala,
    Natalee, Natalia, Natalie, Natalina, Nataline, Natalya, Natasha, Natassia, Nathalia, Natka, Natty, Neala,
    Neda, Nedda, Nedi, Neely, Neila, Neile, Neilla, Neille, Nela, Nelia, Nelie, Nell, Nelle, Nelli, Nellie,
    Nelly, Nena, Nerissa, Nerita, Nert, Nerta, Nerte, Nerti, Nertie, Nerty, Nessa, Nessi, Nessie, Nessy, Nesta,
    Netta, Netti, Nettie, Nettle, Netty, Nevsa, Neysa, Nichol, Nicholle, Nicki, Nicol, Nicole, Nicolea, Nicoli,
    Nicolina, Nicoline, Nicolle, Nidia, Nike, Nikkie, Nikoletta, Nikolia, Nil, Nina, Ninetta, Ninette, Ninnetta,
    Ninnette, Ninon, Nisa, Nissa, Nisse, Nissie, Nissy, Nita, Nitin, Nixie, Noami, Noelani, Noell, Noella,
    Noelle, Noellyn, Noelyn, Noemi, Nola, Nolana, Nolie, Nollie, Nomi, Nona, Nonah, Noni, Nonie, Nonna, Nonnah,
    Nora, Norah, Norean, Noreen, Norene, Norina, Norine, Norma, Norri, Norrie, Norry, Novelia, Nydia, Nyssa,
    Octavia, Odele, Odelia, Odelinda, Odella, Odelle, Odetta, Odette, Odilia, Odille, Ofelia, Ofella, Ofilia,
    Ola, Olenka, Olga, Olia, Olimpia, Olive, Olivette, Olivia, Olivie, Oliy, Olva, Olwen, Olympe, Olympia,
    Olympie, Ondrea, Oneida, Onida, Onlea, Oona, Opal, Opalina, Opaline, Ophelia, Ophelie, Oprah, Oralee,
    Oralia, Oralie, Oralla, Oralle, Orel, Orelee, Orelia, Orelie, Orella, Orelle, Oreste, Oriana, Orly, Orsa,
    Orsola, Ortensia, Otha, Othelia, Othella, Othilia, Othilie, Ottilie, Pacifica, Paloma, Pam, Pamela, Pamelina,
    Pamella, Pammi, Pammie, Pammy, Pandora, Pansie, Pansy, Paola, Paolina, Parwane, Patrica, Patrizia, Patti,
    Paula, Paule, Paulette, Pauli, Paulie, Paulina, Paulita, Pauly, Pavia, Pavla, Pearl, Pearla, Pearle, Pearline,
    Peg, Pegeen, Peggi, Peggie, Peggy, Penelopa, Penelope, Penni, Pepi, Pepita, Peri, Peria, Perl, Perla,
    Perle, Perri, Perrine, Persis, Peta, Petrina, Petronella, Petronia, Petronilla, Petronille, Petunia, Phaedra,
    Phaidra, Phebe, Phedra, Phelia, Philipa, Philippa, Philippe, Philippine, Philis, Phillida, Phillie, Phillis,
    Philly, Philomena, Phoebe, Phylis, Phyllida, Phyllis, Phyllys, Phylys, Pia, Pierette, Pierrette, Pietra,
    Piper, Pippa, Pippy, Polly, Pollyanna, Poppy, Portia, Pris, Prisca, Priscella, Priscilla, Prissie, Pru,
    Prudence, Prudi, Prudy, Prue, Prunella, Queada, Queenie, Querida, Quinta, Quintana, Quintilla, Quintina,
    Rachael, Rachel, Rachele, Rachelle, Rae, Rafa, Rafaela, Rafaelia, Rafaelita, Ragnhild, Rahal, Rahel, Raina,
    Raine, Rakel, Ralina, Ramona, Ramonda, Rana, Randa, Randee, Randene, Ranee, Rani, Ranice, Ranique, Ranna,
    Raphaela, Raquel, Raquela, Rasia, Rasla, Raven, Raychel, Raye, Rayna, Raynell, Rayshell, Rea, Reba, Rebbecca,
    Rebe, Rebeca, Rebecka, Rebeka, Rebekah, Rebekkah, Ree, Reeba, Reena, Reeta, Reeva, Reggi, Regina, Regine,
    Reiko, Reina, Remy, Rena, Renae, Renata, Renee, Renel, Renell, Renelle, Renie, Rennie, Reta, Retha, Revkah,
    Reyna, Rhea, Rheba, Rheta, Rhetta, Rhiamon, Rhianna, Rhianon, Rhoda, Rhodia, Rhodie, Rhody, Rhona, Rhonda,
    Riane, Riannon, Rianon, Rica, Ricca, Rici, Riki, Rina, Risa, Rissa, Riva, Rivalee, Rivi, Rivkah, Rivy,
    Roana, Roanna, Roanne, Robbi, Robbin, Robby, Robbyn, Robena, Robenia, Roberta, Robina, Robinet, Robinett,
    Robinetta, Robinette, Robinia, Roby, Robyn, Roch, Rochell, Rochella, Rochelle, Rochette, Roda, Rodi, Rodie,
    Rodina, Romola, Romona, Romonda, Romy, Rona, Ronalda, Ronda, Ronica, Ronna, Ronni, Ronnica, Roobbie, Rora,
    Rori, Rorie, Ros, Rosabel, Rosabella, Rosabelle, Rosaleen, Rosalia, Rosalie, Rosalind, Rosalinda, Rosalinde,
    Rosaline, Rosalyn, Rosalynd, Rosamond, Rosamund, Rosana, Rosanna, Rosanne, Rosario, Roseann, Roseanna,
    Roseanne, Roselia, Roselin, Roseline, Rosella, Roselle, Roselyn, Rosemaria, Rosemarie, Rosemary, Rosemonde,
    Rosene, Rosetta, Rosette, Roshelle, Rosie, Rosina, Rosita, Roslyn, Rosmunda, Rosy, Rowe, Rowena, Roxana,
    Roxane, Roxanna, Roxanne, Roxi, Roxie, Roxine, Roxy, Roz, Rozalie, Rozalin, Rozamond, Rozanna, Rozanne,
    Rozele, Rozella, Rozelle, Rozina, Rubetta, Rubi, Rubie, Rubina, Ruella, Ruperta, Ruth, Ruthann, Ruthanne,
    Ruthe, Ruthi, Ruthie, Ruthy, Ryann, Rycca, Sabina, Sabra, Sabrina, Sada, Sadella, Sadie, Sallee, Salli,
    Sallie, Sally, Sallyann, Sallyanne, Salome, Samantha, Samaria, Samuela, Samuella, Sande, Sandi, Sandie,
    Sandye, Sapphira, Sapphire, Sara, Saraann, Sarah, Sarajane, Saree, Sarena, Sarene, Sarette, Sari, Sarina,
    Sarine, Sarita, Sashenka, Saudra, Savina, Scarlet, Scarlett, Seana, Secunda, Seka, Sela, Selena, Selene,
    Selestina, Selia, Selie, Selina, Selinda, Seline, Sella, Selle, Selma, Sena, Sephira, Serena, Serene,
    Shaina, Shalna, Shalne, Shamit, Shana, Shanda, Shandee, Shandie, Shandra, Shandy, Shani, Shanie, Shanna,
    Shannah, Shannen, Shanon, Shanta, Shantee, Shara, Sharai, Shari, Sharie, Sharity, Sharl, Sharla, Sharleen,
    Sharlene, Sharline, Sharna, Sharon, Sharona, Sharra, Sharron, Sharyl, Shauna, Shawna, Shawnee, Shayla,
    Shaylah, Shaylyn, Shaylynn, Shayna, Sheba, Sheela, Sheelagh, Sheelah, Sheena, Sheeree, Sheila, Sheilah,
    Sheilakathryn, Shel, Shela, Shelagh, Shelba, Shelbi, Shelia, Shelli, Shellie, Shelly, Shena, Sher, Sheree,
    Sheri, Sherie, Sheril, Sherill, Sherilyn, Sherline, Sherri, Sherrie, Sherye, Sheryl, Shilpa, Shina, Shir,
    Shira, Shirah, Shirl, Shirlee, Shirleen, Shirlene, Shirley, Shirline, Shoshana, Shoshanna, Shoshie, Siana,
    Sianna, Sib, Sibbie, Sibby, Sibeal, Sibel, Sibella, Sibelle, Sibilla, Sibley, Sibylla, Sibylle, Sidoney,
    Sidonnie, Sile, Sileas, Silvana, Silvia, Silvie, Simona, Simonette, Simonne, Sindee, Sinead, Siobhan,
    Sioux, Siouxie, Sisely, Sisile, Sissie, Sissy, Sofia, Solange, Sondra, Sonia, Sonni, Sonnnie, Sonya, Sophey,
    Sophi, Sophie, Sophronia, Sorcha, Sosanna, Stace, Stacee, Stacey, Staci, Stacia, Stacie, Stafani, Starla,
    Starlene, Starlin, Starr, Stefa, Stefania, Stefanie, Steffane, Steffi, Steffie, Stella, Stepha, Stephana,
    Stephani, Stephanie, Stephannie, Stephenie, Stephi, Stephie, Stephine, Stesha, Stevana, Stevena, Stoddard,
    Storey, Stormi, Stormie, Stormy, Sue, Suellen, Sukey, Suki, Sula, Sunshine, Susan, Susana, Susanetta,
    Susann, Susanna, Susannah, Susanne, Susette, Susi, Susie, Sussi, Susy, Suzan, Suzann, Suzanna, Suzetta,
    Suzette, Suzi, Suzie, Suzy, Suzzy, Sybil, Sybila, Sybilla, Sybille, Sybyl, Sydel, Sydelle, Sylvie, Tabatha,
    Tabbatha, Tabbi, Tabbitha, Tabina, Tabitha, Taffy, Talia, Tallia, Talya, Talyah, Tamar, Tamarah, Tamarra,
    Tamera, Tami, Tamiko, Tamma, Tammara, Tammi, Tamra, Tana, Tandi, Tandie, Tandy, Tani, Tania, Tansy, Tanya,
    Tara, Tarah, Tarra, Tarrah, Taryn, Tasha, Tasia, Tatiana, Tatiania, Tatum, Tawnya, Tawsha, Teane, Tedda,
    Teddi, Tedi, Tedra, Teena, Tella, Teodora, Tera, Teresa, TeresaAnne, Terese, Teresina, Teresita, Teressa,
    Teri, Teriann, Terina, Terra, Terrianne, Terrie, Terrye, Tersina, Teryl, Terza, Tess, Tessa, Tessi, Tessie,
    Tessy, Thalia, Theada, Theadora, Theda, Thekla, Thelma, Theodora, Theodosia, Theresa, Therese, Theresina,
    Theresita, Theressa, Therine, Thia, Thomasa, Thomasin, Thomasina, Thomasine, Tia, Tiana, Tiena, Tierney,
    Tiertza, Tiff, Tiffani, Tiffanie, Tiffany, Tiffi, Tiffie, Tiffy, Tilda, Tildi, Tildie, Tildy, Tillie,
    Tilly, Timi, Timmi, Timothea, Tina, Tiphani, Tiphanie, Tiphany, Tish, Tisha, Tobey, Tobi, Tobye, Toinette,
    Toma, Tomasina, Tomasine, Tomi, Tomiko, Tommi, Toni, Tonia, Tonie, Tonya, Tootsie, Tori, Torie, Torrie,
    Tory, Tova, Tove, Tracee, Traci, Trenna, Tresa, Trescha, Tressa, Tricia, Trina, Trish, Trisha, Trista,
    Trix, Trixi, Trixie, Trixy, Truda, Trude, Trudey, Trudi, Trudie, Trula, Tuesday, Twila, Twyla, Tybi, Tybie,
    Tyne, Ula, Ulla, Ulrica, Ulrike, Umeko, Una, Ursa, Ursala, Ursola, Ursula, Ursulina, Ursuline, Uta, Valaree,
    Valaria, Valeda, Valene, Valenka, Valentia, Valentina, Valera, Valeria, Valerie, Valery, Valerye, Valida,
    Valina, Vallie, Vally, Valma, Valry, Vanda, Vania, Vanna, Vanni, Vannie, Vanny, Vanya, Veda, Velma, Velvet,
    Venita, Ventura, Vera, Veradis, Verena, Verene, Veriee, Verile, Verina, Verine, Verla, Verna, Vernice,
    Veronica, Veronika, Veronike, Veronique, Vicki, Vickie, Vicky, Victoria, Viki, Vikki, Vikkie, Vikky, Vilhelmina,
    Vilma, Vina, Vinita, Vinni, Violante, Viole, Violetta, Virgina, Virginie, Vitia, Vitoria, Vittoria, Viv,
    Viva, Vivi, Vivia, Vivian, Viviana, Vivianna, Vivianne, Vivie, Vivien, Viviene, Vivienne, Viviyan, Vivyan,
    Vivyanne, Vonni, Vonnie, Vonny, Waly, Wanda, Wandie, Wandis, Waneta, Wenda, Wendeline, Wendi, Wendie,
    Wenona, Wenonah, Wileen, Wilhelmina, Wilhelmine, Wilie, Willa, Willabella, Willamina, Willetta, Willette,
    Willow, Willyt, Wilmette, Wilona, Wilone, Wilow, Windy, Wini, Winifred, Winna, Winnah, Winne, Winni, Winnifred,
    Winona, Winonah, Wrennie, Wylma, Wynne, Wynnie, Wynny, Xaviera, Xena, Xenia, Xylia, Xylina, Yalonda, Yehudit,
    Yelena, Yetta, Yettie, Yetty, Yevette, Yoko, Yolanda, Yolande, Yolane, Yolanthe, Yonina, Yoshi, Yoshiko,
    Yovonnda, Yvette, Zabrina, Zahara, Zandra, Zaneta, Zara, Zarah, Zaria, Zarla, Zea, Zelda, Zelma, Zena,
    Zenia, Zia, Zilvia, Zita, Zitella, Zoe, Zola, Zonda, Zondra, Zonnya, Zora, Zorah, Zorana, Zorina, Zorine,
    Zsazsa, Zulema, Zuzana]
