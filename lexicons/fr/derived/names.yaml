# Written by scripts/derive_gazetteers.py: change that, not this. NOTICE credits the sources.
names:
  country:
    - {name: Anguilla, country: AI}
    - {name: Antarctique, country: AQ}
    - {name: Aruba, country: AW}
    - {name: Bermudes, country: BM}
    - {name: Curaçao, country: CW}
    - {name: Dominique, country: DM}
    - {name: Gibraltar, country: GI}
    - {name: Grenade, country: GD}
    - {name: Guam, country: GU}
    - {name: Guernesey, country: GG}
    - {name: Géorgie du Sud-et-les Îles Sandwich du Sud, country: GS}
    - {name: Jersey, country: JE}
    - {name: Kiribati, country: KI}
    - {name: Lesotho, country: LS}
    - {name: Liechtenstein, country: LI}
    - {name: Micronésie, country: FM}
    - {name: Montserrat, country: MS}
    - {name: Nauru, country: NR}
    - {name: Niue, country: NU}
    - {name: Palaos, country: PW}
    - {name: Pays-Bas caribéens, country: BQ}
    - {name: Saint-Barthélemy, country: BL}
    - {name: Saint-Christophe-et-Niévès, country: KN}
    - {name: Saint-Marin, country: SM}
    - {name: Saint-Martin, country: MF}
    - {name: Saint-Pierre-et-Miquelon, country: PM}
    - {name: Saint-Vincent-et-les Grenadines, country: VC}
    - {name: Sainte-Hélène, country: SH}
    - {name: Sainte-Lucie, country: LC}
    - {name: Samoa américaines, country: AS}
    - {name: Sao Tomé-et-Principe, country: ST}
    - {name: Svalbard et Jan Mayen, country: SJ}
    - {name: Terres australes françaises, country: TF}
    - {name: Territoire britannique de l'océan Indien, country: IO}
    - {name: Tokelau, country: TK}
    - {name: Tuvalu, country: TV}
    - {name: Vanuatu, country: VU}
    - {name: Wallis-et-Futuna, country: WF}
    - {name: Île Bouvet, country: BV}
    - {name: Île Christmas, country: CX}
    - {name: Île Norfolk, country: NF}
    - {name: Île de Man, country: IM}
    - {name: Îles Caïmans, country: KY}
    - {name: Îles Cocos, country: CC}
    - {name: Îles Cook, country: CK}
    - {name: Îles Féroé, country: FO}
    - {name: Îles Heard-et-MacDonald, country: HM}
    - {name: Îles Mariannes du Nord, country: MP}
    - {name: Îles Marshall, country: MH}
    - {name: Îles Pitcairn, country: PN}
    - {name: Îles Salomon, country: SB}
    - {name: Îles Turques-et-Caïques, country: TC}
    - {name: Îles Vierges britanniques, country: VG}
    - {name: Îles Vierges des États-Unis, country: VI}
    - {name: Îles mineures éloignées des États-Unis, country: UM}
    - {name: Îles Åland, country: AX}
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
    - {name: Utah, country: US}
    - {name: Vermont, country: US}
    - {name: Virginia, country: US}
    - {name: West Virginia, country: US}
    - {name: Wisconsin, country: US}
    - {name: Wyoming, country: US}
  region:
    - {name: Afrique australe}
    - {name: Afrique centrale}
    - {name: Afrique occidentale}
    - {name: Afrique orientale}
    - {name: Afrique septentrionale}
    - {name: Afrique subsaharienne}
    - {name: Amérique centrale}
    - {name: Amérique septentrionale}
    - {name: Amériques}
    - {name: Asie centrale}
    - {name: Asie de l'Est}
    - {name: Asie de l'Ouest}
    - {name: Asie du Sud}
    - {name: Australasie}
    - {name: Caraïbes}
    - {name: Europe de l'Est}
    - {name: Europe de l'Ouest}
    - {name: Europe du Nord}
    - {name: Europe du Sud}
    - {name: Mélanésie}
    - {name: Océanie}
    - {name: région micronésienne}
  city:
    - {name: A Coruña, aliases: [A Coruna], country: ES}
    - {name: Aachen, country: DE}
    - {name: Aalst, country: BE}
    - {name: Aalter, country: BE}
    - {name: Aarau, country: CH}
    - {name: Aarschot, country: BE}
    - {name: Aba, country: NG}
    - {name: Abbeville, country: FR}
    - {name: Abbotsford, country: CA}
    - {name: Abbottabad, country: PK}
    - {name: Abengourou, country: CI}
    - {name: Abeokuta, country: NG}
    - {name: Abidjan, country: CI}
    - {name: Abobo, country: CI}
    - {name: Abomey, country: BJ}
    - {name: Abomey-Calavi, country: BJ}
    - {name: Abou Dabi, aliases: [Abu Dhabi], country: AE}
    - {name: Abuja, country: NG}
    - {name: Abū Ghurayb, aliases: [Abu Ghurayb], country: IQ}
    - {name: Abū al-Kahṣīb, aliases: [Abu al-Kahsib], country: IQ}
    - {name: Acapulco de Juárez, aliases: [Acapulco de Juarez], country: MX}
    - {name: Accra, country: GH}
    - {name: Achgabat, aliases: [Ashgabat], country: TM}
    - {name: Achères, aliases: [Acheres], country: FR}
    - {name: Adachi, country: JP}
    - {name: Adamstown, country: PN}
    - {name: Adana, country: TR}
    - {name: Adapazarı, country: TR}
    - {name: Addis-Abeba, aliases: [Addis Ababa], country: ET}
    - {name: Aden, country: YE}
    - {name: Adliswil, country: CH}
    - {name: Ado-Ekiti, country: NG}
    - {name: Adélaïde, aliases: [Adelaide], country: AU}
    - {name: Adıyaman, country: TR}
    - {name: Aflou, country: DZ}
    - {name: Afrin, aliases: [‘Afrīn, ‘Afrin], country: SY}
    - {name: Afyonkarahisar, country: TR}
    - {name: Agadez, country: NE}
    - {name: Agadir, country: MA}
    - {name: Agartala, country: IN}
    - {name: Agboville, country: CI}
    - {name: Agde, country: FR}
    - {name: Agege, country: NG}
    - {name: Agen, country: FR}
    - {name: Agra, country: IN}
    - {name: Aguascalientes, country: MX}
    - {name: Ahilyanagar, country: IN}
    - {name: Ahmedabad, country: IN}
    - {name: Ahuntsic-Cartierville, country: CA}
    - {name: Ahvaz, country: IR}
    - {name: Aihara, country: JP}
    - {name: Airdrie, country: CA}
    - {name: Ait Melloul, country: MA}
    - {name: Aix-en-Provence, country: FR}
    - {name: Aix-les-Bains, country: FR}
    - {name: Aizawl, country: IN}
    - {name: Ajaccio, country: FR}
    - {name: Ajax, country: CA}
    - {name: Ajegunle, country: NG}
    - {name: Ajman, country: AE}
    - {name: Ajmer, country: IN}
    - {name: Akashi, country: JP}
    - {name: Akita, country: JP}
    - {name: Akola, country: IN}
    - {name: Akowonjo, country: NG}
    - {name: Aksaray, country: TR}
    - {name: Aktobe, country: KZ}
    - {name: Akure, country: NG}
    - {name: Al Ain City, country: AE}
    - {name: Al Aḩmadī, aliases: [Al Ahmadi], country: KW}
    - {name: Al Başrah al Qadīmah, aliases: [Al Basrah al Qadimah], country: IQ}
    - {name: Al Diwaniyah, country: IQ}
    - {name: Al Fayyum, country: EG}
    - {name: Al Fqih Ben Çalah, aliases: [Al Fqih Ben Calah], country: MA}
    - {name: Al Hoceïma, aliases: [Al Hoceima], country: MA}
    - {name: Al Hufūf, aliases: [Al Hufuf], country: SA}
    - {name: Al Kharj, country: SA}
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
    - {name: Al-Kut, country: IQ}
    - {name: Alaghsas, country: NE}
    - {name: Alanya, country: TR}
    - {name: Albertville, country: FR}
    - {name: Albi, country: FR}
    - {name: Albuquerque, country: US}
    - {name: Alençon, aliases: [Alencon], country: FR}
    - {name: Alfortville, country: FR}
    - {name: Alger, aliases: [Algiers], country: DZ}
    - {name: Alicante, country: ES}
    - {name: Alimosho, country: NG}
    - {name: Allauch, country: FR}
    - {name: Allschwil, country: CH}
    - {name: Almaty, country: KZ}
    - {name: Alofi, country: NU}
    - {name: Alor Setar, country: MY}
    - {name: Alto Barinas, country: VE}
    - {name: Altona, country: DE}
    - {name: Alwar, country: IN}
    - {name: Alès, aliases: [Ales], country: FR}
    - {name: Alīgarh, aliases: [Aligarh], country: IN}
    - {name: Amagasaki, country: JP}
    - {name: Ambarnath, country: IN}
    - {name: Ambato, country: EC}
    - {name: Ambattur, country: IN}
    - {name: Ambon, country: ID}
    - {name: Amiens, country: FR}
    - {name: Amman, country: JO}
    - {name: Amravati, country: IN}
    - {name: Amritsar, country: IN}
    - {name: Amsterdam, country: NL}
    - {name: An Nhơn, aliases: [An Nhon], country: VN}
    - {name: Anaheim, country: US}
    - {name: Ananindeua, country: BR}
    - {name: Anantapur, country: IN}
    - {name: Anchorage, country: US}
    - {name: Andenne, country: BE}
    - {name: Andijon, country: UZ}
    - {name: Andorra la Vella, country: AD}
    - {name: Angeles City, country: PH}
    - {name: Angers, country: FR}
    - {name: Anglet, country: FR}
    - {name: Angoulême, aliases: [Angouleme], country: FR}
    - {name: Ankang, country: CN}
    - {name: Ankara, country: TR}
    - {name: Annaba, country: DZ}
    - {name: Annecy, country: FR}
    - {name: Annecy-le-Vieux, country: FR}
    - {name: Annemasse, country: FR}
    - {name: Anqing, country: CN}
    - {name: Anqiu, country: CN}
    - {name: Ansan-si, country: KR}
    - {name: Anshan, country: CN}
    - {name: Anshun, country: CN}
    - {name: Antakya, country: TR}
    - {name: Antalya, country: TR}
    - {name: Antananarivo, country: MG}
    - {name: Antibes, country: FR}
    - {name: Antipolo, country: PH}
    - {name: Antofagasta, country: CL}
    - {name: Antsirabe, country: MG}
    - {name: Antwerp, country: BE}
    - {name: Anyama, country: CI}
    - {name: Anyang, country: CN}
    - {name: Anyang-si, country: KR}
    - {name: Anápolis, aliases: [Anapolis], country: BR}
    - {name: Aomori, country: JP}
    - {name: Aparecida de Goiânia, aliases: [Aparecida de Goiania], country: BR}
    - {name: Apia, country: WS}
    - {name: Aqsu, country: CN}
    - {name: Ar Rayyān, aliases: [Ar Rayyan], country: QA}
    - {name: Aracaju, country: BR}
    - {name: Arcueil, country: FR}
    - {name: Ardabīl, aliases: [Ardabil], country: IR}
    - {name: Arequipa, country: PE}
    - {name: Argentan, country: FR}
    - {name: Argenteuil, country: FR}
    - {name: Arifwala, country: PK}
    - {name: Arkhangel'sk, country: RU}
    - {name: Arles, country: FR}
    - {name: Arlington, country: US}
    - {name: Arlit, country: NE}
    - {name: Arlon, country: BE}
    - {name: Armentières, aliases: [Armentieres], country: FR}
    - {name: Arrah, country: IN}
    - {name: Arras, country: FR}
    - {name: Artux, country: CN}
    - {name: Arusha, country: TZ}
    - {name: Aryanah, country: TN}
    - {name: Arāk, country: IR}
    - {name: Asahikawa, country: JP}
    - {name: Asmara, country: ER}
    - {name: Asnières-sur-Seine, aliases: [Asnieres-sur-Seine], country: FR}
    - {name: Asse, country: BE}
    - {name: Assebroek, country: BE}
    - {name: Assiut, country: EG}
    - {name: Astana, country: KZ}
    - {name: Astrakhan, country: RU}
    - {name: Asunción, aliases: [Asuncion], country: PY}
    - {name: Aswān, aliases: [Aswan], country: EG}
    - {name: Atakpamé, aliases: [Atakpame], country: TG}
    - {name: Ataşehir, aliases: [Atasehir], country: TR}
    - {name: Ath, country: BE}
    - {name: Athis-Mons, country: FR}
    - {name: Atlanta, country: US}
    - {name: Atyraou, aliases: [Atyrau], country: KZ}
    - {name: Aubagne, country: FR}
    - {name: Aubervilliers, country: FR}
    - {name: Auch, country: FR}
    - {name: Auckland, country: NZ}
    - {name: Auderghem, country: BE}
    - {name: Audincourt, country: FR}
    - {name: Augsburg, country: DE}
    - {name: Aulnay-sous-Bois, country: FR}
    - {name: Aurangabad, country: IN}
    - {name: Aurillac, country: FR}
    - {name: Autun, country: FR}
    - {name: Auxerre, country: FR}
    - {name: Avadi, country: IN}
    - {name: Avarua, country: CK}
    - {name: Avellaneda, country: AR}
    - {name: Avignon, country: FR}
    - {name: Avilés, aliases: [Aviles], country: ES}
    - {name: Avon, country: FR}
    - {name: Awasa, country: ET}
    - {name: Azcapotzalco, country: MX}
    - {name: Aïn Beïda, aliases: [Ain Beida], country: DZ}
    - {name: Aïn Oussera, aliases: [Ain Oussera], country: DZ}
    - {name: Ba Vì, aliases: [Ba Vi], country: VN}
    - {name: Baar, country: CH}
    - {name: Bab Ezzouar, country: DZ}
    - {name: Babamba, country: CD}
    - {name: Bacolod City, country: PH}
    - {name: Bacoor, country: PH}
    - {name: Baden, country: CH}
    - {name: Bafoussam, country: CM}
    - {name: Bagerhat, country: BD}
    - {name: Bagneux, country: FR}
    - {name: Bagnolet, country: FR}
    - {name: Bagnols-sur-Cèze, aliases: [Bagnols-sur-Ceze], country: FR}
    - {name: Bagong Silang, country: PH}
    - {name: Baguio, country: PH}
    - {name: Bahawalpur, country: PK}
    - {name: Bahir Dar, country: ET}
    - {name: Bahçelievler, aliases: [Bahcelievler], country: TR}
    - {name: Bahía Blanca, aliases: [Bahia Blanca], country: AR}
    - {name: Baicheng, country: CN}
    - {name: Baie-Mahault, country: GP}
    - {name: Baiyin, country: CN}
    - {name: Bakersfield, country: US}
    - {name: Bakou, aliases: [Baku], country: AZ}
    - {name: Bakwa, country: CD}
    - {name: Balajan, aliases: [Balayan], country: PH}
    - {name: Balbala, country: DJ}
    - {name: Balen, country: BE}
    - {name: Bali, aliases: [Bāli], country: IN}
    - {name: Balikpapan, country: ID}
    - {name: Ballari, country: IN}
    - {name: Balma, country: FR}
    - {name: Baltimore, country: US}
    - {name: Bamako, country: ML}
    - {name: Bamenda, country: CM}
    - {name: Banan, country: CN}
    - {name: Banda Aceh, country: ID}
    - {name: Bandar Abbas, country: IR}
    - {name: Bandar Lampung, country: ID}
    - {name: Bandar Seri Begawan, country: BN}
    - {name: Bandundu Province, country: CD}
    - {name: Bandung, country: ID}
    - {name: Banfora, country: BF}
    - {name: Bangkok, country: TH}
    - {name: Bangui, country: CF}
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
    - {name: Bar-le-Duc, country: FR}
    - {name: Baraki, country: DZ}
    - {name: Baranagar, country: IN}
    - {name: Barcelona, country: VE}
    - {name: Barddhamān, aliases: [Barddhaman], country: IN}
    - {name: Bareilly, country: IN}
    - {name: Bariadi, country: TZ}
    - {name: Barika, country: DZ}
    - {name: Barinas, country: VE}
    - {name: Barnaul, country: RU}
    - {name: Barquisimeto, country: VE}
    - {name: Barranquilla, country: CO}
    - {name: Barrie, country: CA}
    - {name: Barueri, country: BR}
    - {name: Basel, country: CH}
    - {name: Basrah, country: IQ}
    - {name: Basse-Terre, country: GP}
    - {name: Basseterre, country: KN}
    - {name: Bastia, country: FR}
    - {name: Basuo, country: CN}
    - {name: Batam, country: ID}
    - {name: Bathinda, country: IN}
    - {name: Batikent, country: TR}
    - {name: Batley, country: GB}
    - {name: Batman, country: TR}
    - {name: Batna, country: DZ}
    - {name: Battagram, country: PK}
    - {name: Batu Caves, country: MY}
    - {name: Bauchi, country: NG}
    - {name: Baudhuinville, country: CD}
    - {name: Bauru, country: BR}
    - {name: Bawshar, country: OM}
    - {name: Bayan Nur, country: CN}
    - {name: Bayeux, country: FR}
    - {name: Bayonne, country: US}
    - {name: Bazhong, country: CN}
    - {name: Bağcılar, aliases: [Bagcılar], country: TR}
    - {name: Beaune, country: FR}
    - {name: Beauport, country: CA}
    - {name: Beauvais, country: FR}
    - {name: Bedok New Town, country: SG}
    - {name: Beerse, country: BE}
    - {name: Beersel, country: BE}
    - {name: Begusarai, country: IN}
    - {name: Bei'an, country: CN}
    - {name: Beihai, country: CN}
    - {name: Beira, country: MZ}
    - {name: Bekasi, country: ID}
    - {name: Bel-Air, country: FR}
    - {name: Belagavi, country: IN}
    - {name: Belfast, country: GB}
    - {name: Belford Roxo, country: BR}
    - {name: Belfort, country: FR}
    - {name: Belgorod, country: RU}
    - {name: Belgrade, country: RS}
    - {name: Bellinzona, country: CH}
    - {name: Bello, country: CO}
    - {name: Belmopan, country: BZ}
    - {name: Belo Horizonte, country: BR}
    - {name: Belém, aliases: [Belem], country: BR}
    - {name: Ben Arous, country: TN}
    - {name: Ben Gardane, country: TN}
    - {name: Ben Guerir, country: MA}
    - {name: Bengaluru, country: IN}
    - {name: Bengbu, country: CN}
    - {name: Benghazi, country: LY}
    - {name: Bengkulu, country: ID}
    - {name: Benguela, country: AO}
    - {name: Beni, country: CD}
    - {name: Beni Mellal, country: MA}
    - {name: Beni Mered, country: DZ}
    - {name: Benin City, country: NG}
    - {name: Benito Juárez, aliases: [Benito Juarez], country: MX}
    - {name: Benoni, country: ZA}
    - {name: Benxi, country: CN}
    - {name: Berchem, country: BE}
    - {name: Berchem-Sainte-Agathe, country: BE}
    - {name: Berck, country: FR}
    - {name: Berck-Plage, country: FR}
    - {name: Bergen, country: 'NO'}
    - {name: Bergerac, country: FR}
    - {name: Beringen, country: BE}
    - {name: Berkane, country: MA}
    - {name: Berrechid, country: MA}
    - {name: Bertoua, country: CM}
    - {name: Besançon, aliases: [Besancon], country: FR}
    - {name: Betim, country: BR}
    - {name: Bevere, country: BE}
    - {name: Beveren, country: BE}
    - {name: Beylikdüzü, aliases: [Beylikduzu], country: TR}
    - {name: Beyrouth, aliases: [Beirut], country: LB}
    - {name: Bezons, country: FR}
    - {name: Bharatpur, country: NP}
    - {name: Bhatara, country: BD}
    - {name: Bhavnagar, country: IN}
    - {name: Bhawana, country: PK}
    - {name: Bhayandar, country: IN}
    - {name: Bhilai, country: IN}
    - {name: Bhilwara, country: IN}
    - {name: Bhiwandi, country: IN}
    - {name: Bhopal, country: IN}
    - {name: Bhubaneswar, country: IN}
    - {name: Bhāgalpur, aliases: [Bhagalpur], country: IN}
    - {name: Bhātpāra, aliases: [Bhatpara], country: IN}
    - {name: Biarritz, country: FR}
    - {name: Białystok, country: PL}
    - {name: Bichkek, aliases: [Bishkek], country: KG}
    - {name: Bida, country: NG}
    - {name: Bielefeld, country: DE}
    - {name: Bihār Sharīf, aliases: [Bihar Sharif], country: IN}
    - {name: Bijie, country: CN}
    - {name: Bikaner, country: IN}
    - {name: Bilbao, country: ES}
    - {name: Bilimora, country: IN}
    - {name: Biloxi, country: US}
    - {name: Bilzen, country: BE}
    - {name: Bilāspur, aliases: [Bilaspur], country: IN}
    - {name: Bimbo, country: CF}
    - {name: Binche, country: BE}
    - {name: Binga, country: CD}
    - {name: Bingerville, country: CI}
    - {name: Binjai, country: ID}
    - {name: Binzhou, country: CN}
    - {name: Birgañj, aliases: [Birganj], country: NP}
    - {name: Birkenhead, country: GB}
    - {name: Birmingham, country: GB}
    - {name: Birni N Konni, country: NE}
    - {name: Bischheim, country: FR}
    - {name: Biskra, country: DZ}
    - {name: Bissau, country: GW}
    - {name: Bizerte, country: TN}
    - {name: Biên Hòa, aliases: [Bien Hoa], country: VN}
    - {name: Biñan, aliases: [Binan], country: PH}
    - {name: Blackpool, country: GB}
    - {name: Blagnac, country: FR}
    - {name: Blankenberge, country: BE}
    - {name: Blanquefort, country: FR}
    - {name: Blantyre, country: MW}
    - {name: Blauwput, country: BE}
    - {name: Blida, country: DZ}
    - {name: Bloemfontein, country: ZA}
    - {name: Blois, country: FR}
    - {name: Blumenau, country: BR}
    - {name: Boa Vista, country: BR}
    - {name: Bobigny, country: FR}
    - {name: Bobo-Dioulasso, country: BF}
    - {name: Bochum, country: DE}
    - {name: Bogor, country: ID}
    - {name: Bogotá, aliases: [Bogota], country: CO}
    - {name: Bohicon, country: BJ}
    - {name: Bois-Colombes, country: FR}
    - {name: Boissy-Saint-Léger, aliases: [Boissy-Saint-Leger], country: FR}
    - {name: Boksburg, country: ZA}
    - {name: Bokāro, aliases: [Bokaro], country: IN}
    - {name: Bologna, country: IT}
    - {name: Boma, country: CD}
    - {name: Bondoukou, country: CI}
    - {name: Bondy, country: FR}
    - {name: Bonn, country: DE}
    - {name: Bonneuil-sur-Marne, country: FR}
    - {name: Bonon, country: CI}
    - {name: Borama, country: SO}
    - {name: Bordj Bou Arreridj, country: DZ}
    - {name: Bordj el Kiffan, country: DZ}
    - {name: Borgerhout, country: BE}
    - {name: Borivli, country: IN}
    - {name: Bornem, country: BE}
    - {name: Borås, aliases: [Boras], country: SE}
    - {name: Borūjerd, aliases: [Borujerd], country: IR}
    - {name: Botshabelo, country: ZA}
    - {name: Bou Saâda, aliases: [Bou Saada], country: DZ}
    - {name: Bouaflé, aliases: [Bouafle], country: CI}
    - {name: Bouaké, aliases: [Bouake], country: CI}
    - {name: Bougouni, country: ML}
    - {name: Bouguenais, country: FR}
    - {name: Boulogne-Billancourt, country: FR}
    - {name: Boulogne-sur-Mer, country: FR}
    - {name: Bourg-en-Bresse, country: FR}
    - {name: Bourg-la-Reine, country: FR}
    - {name: Bourg-lès-Valence, aliases: [Bourg-les-Valence], country: FR}
    - {name: Bouskoura, country: MA}
    - {name: Boussu, country: BE}
    - {name: Bozhou, country: CN}
    - {name: Brahmapur, country: IN}
    - {name: Braine-l'Alleud, country: BE}
    - {name: Braine-le-Comte, country: BE}
    - {name: Brakpan, country: ZA}
    - {name: Brampton, country: CA}
    - {name: Brantford, country: CA}
    - {name: Brasschaat, country: BE}
    - {name: Brasília, aliases: [Brasilia], country: BR}
    - {name: Bratislava, country: SK}
    - {name: Bratsk, country: RU}
    - {name: Brazzaville, country: CG}
    - {name: Braşov, aliases: [Brasov], country: RO}
    - {name: Bremen, country: DE}
    - {name: Bressuire, country: FR}
    - {name: Brest, country: BY}
    - {name: Bridgetown, country: BB}
    - {name: Brie-Comte-Robert, country: FR}
    - {name: Brighton, country: GB}
    - {name: Brignoles, country: FR}
    - {name: Brisbane, country: AU}
    - {name: Brive-la-Gaillarde, country: FR}
    - {name: Brno, country: CZ}
    - {name: Bron, country: FR}
    - {name: Brooklyn, country: US}
    - {name: Bruay-la-Buissière, aliases: [Bruay-la-Buissiere], country: FR}
    - {name: Brugge, country: BE}
    - {name: Brunoy, country: FR}
    - {name: Bry-sur-Marne, country: FR}
    - {name: Bryansk, country: RU}
    - {name: Brétigny-sur-Orge, aliases: [Bretigny-sur-Orge], country: FR}
    - {name: Brāhmanbāria, aliases: [Brahmanbaria], country: BD}
    - {name: Bucaramanga, country: CO}
    - {name: Bucarest, aliases: [Bucharest], country: RO}
    - {name: Bucheon-si, country: KR}
    - {name: Buda, country: HU}
    - {name: Budapest, country: HU}
    - {name: Budta, country: PH}
    - {name: Buea, country: CM}
    - {name: Buenaventura, country: CO}
    - {name: Buenos Aires, country: AR}
    - {name: Buffalo, country: US}
    - {name: Bujumbura, country: BI}
    - {name: Bukama, country: CD}
    - {name: Bukavu, country: CD}
    - {name: Bukhara, country: UZ}
    - {name: Bukit Rahman Putra, country: MY}
    - {name: Bulawayo, country: ZW}
    - {name: Bulungu, country: CD}
    - {name: Bumba, country: CD}
    - {name: Bunamwaya, country: UG}
    - {name: Bunia, country: CD}
    - {name: Buraydah, country: SA}
    - {name: Burewala, country: PK}
    - {name: Burgdorf, country: CH}
    - {name: Burlington, country: CA}
    - {name: Bursa, country: TR}
    - {name: Busan, country: KR}
    - {name: Butembo, country: CD}
    - {name: Butuan, country: PH}
    - {name: Buôn Ma Thuột, aliases: [Buon Ma Thuot], country: VN}
    - {name: Bydgoszcz, country: PL}
    - {name: Bègles, aliases: [Begles], country: FR}
    - {name: Béchar, aliases: [Bechar], country: DZ}
    - {name: Bégoua, aliases: [Begoua], country: CF}
    - {name: Béjaïa, aliases: [Bejaia], country: DZ}
    - {name: Béthune, aliases: [Bethune], country: FR}
    - {name: Béziers, aliases: [Beziers], country: FR}
    - {name: Bình Thạnh, aliases: [Binh Thanh], country: VN}
    - {name: Bülach, aliases: [Bulach], country: CH}
    - {name: Bāndarban, aliases: [Bandarban], country: BD}
    - {name: Bārāsat, aliases: [Barasat], country: IN}
    - {name: Bắc Giang, aliases: [Bac Giang], country: VN}
    - {name: Bắc Ninh, aliases: [Bac Ninh], country: VN}
    - {name: Bắc Từ Liêm, aliases: [Bac Tu Liem], country: VN}
    - {name: Bến Cát, aliases: [Ben Cat], country: VN}
    - {name: Cabanatuan City, country: PH}
    - {name: Cabimas, country: VE}
    - {name: Cabinda, country: AO}
    - {name: Cabuyao, country: PH}
    - {name: Cachan, country: FR}
    - {name: Caen, country: FR}
    - {name: Cagayan de Oro, country: PH}
    - {name: Cagnes-sur-Mer, country: FR}
    - {name: Cahors, country: FR}
    - {name: Cainta, country: PH}
    - {name: Cairns, country: AU}
    - {name: Calabar, country: NG}
    - {name: Calais, country: FR}
    - {name: Calamba, country: PH}
    - {name: Calgary, country: CA}
    - {name: Cali, country: CO}
    - {name: Callao, country: PE}
    - {name: Caloocan, country: PH}
    - {name: Caluire-et-Cuire, country: FR}
    - {name: Calumbo, country: AO}
    - {name: Camagüey, aliases: [Camaguey], country: CU}
    - {name: Camama, country: AO}
    - {name: Camayenne, country: GN}
    - {name: Campina Grande, country: BR}
    - {name: Campinas, country: BR}
    - {name: Campo Grande, country: BR}
    - {name: Campos dos Goytacazes, country: BR}
    - {name: Canberra, country: AU}
    - {name: Cancun, aliases: [Cancún], country: MX}
    - {name: Cangzhou, country: CN}
    - {name: Canoas, country: BR}
    - {name: Canteleu, country: FR}
    - {name: Canterbury, country: GB}
    - {name: Capao Redondo, country: BR}
    - {name: Cape Town, country: ZA}
    - {name: Capesterre-Belle-Eau, country: GP}
    - {name: Carabanchel, country: ES}
    - {name: Caracas, country: VE}
    - {name: Carapicuíba, aliases: [Carapicuiba], country: BR}
    - {name: Carcassonne, country: FR}
    - {name: Cardiff, country: GB}
    - {name: Cariacica, country: BR}
    - {name: Carpentras, country: FR}
    - {name: Carquefou, country: FR}
    - {name: Carrières-sous-Poissy, aliases: [Carrieres-sous-Poissy], country: FR}
    - {name: Cartagena, country: CO}
    - {name: Caruaru, country: BR}
    - {name: Carvin, country: FR}
    - {name: Casablanca, country: MA}
    - {name: Cascavel, country: BR}
    - {name: Castelnau-le-Lez, country: FR}
    - {name: Catania, country: IT}
    - {name: Caucaia, country: BR}
    - {name: Cavaillon, country: FR}
    - {name: Caxias do Sul, country: BR}
    - {name: Cayenne, country: GF}
    - {name: Cazenga, country: AO}
    - {name: Cebu City, country: PH}
    - {name: Ceilândia, aliases: [Ceilandia], country: BR}
    - {name: Celaya, country: MX}
    - {name: Cenon, country: FR}
    - {name: Central Coast, country: AU}
    - {name: Cergy, country: FR}
    - {name: Cergy-Pontoise, country: FR}
    - {name: Cesson-Sévigné, aliases: [Cesson-Sevigne], country: FR}
    - {name: Cestas, country: FR}
    - {name: Chak Jhumra, country: PK}
    - {name: Challans, country: FR}
    - {name: Chalon-sur-Saône, aliases: [Chalon-sur-Saone], country: FR}
    - {name: Cham, country: CH}
    - {name: Chamalières, aliases: [Chamalieres], country: FR}
    - {name: Chambéry, aliases: [Chambery], country: FR}
    - {name: Champigny-sur-Marne, country: FR}
    - {name: Champs-sur-Marne, country: FR}
    - {name: Chandigarh, country: IN}
    - {name: Changchun, country: CN}
    - {name: Changde, country: CN}
    - {name: Changle, country: CN}
    - {name: Changning, country: CN}
    - {name: Changsha, country: CN}
    - {name: Changshu, country: CN}
    - {name: Changwon, country: KR}
    - {name: Changyi, country: CN}
    - {name: Changzhi, country: CN}
    - {name: Changzhou, country: CN}
    - {name: Chaoyang, country: CN}
    - {name: Chaozhou, country: CN}
    - {name: Charenton-le-Pont, country: FR}
    - {name: Charleroi, country: BE}
    - {name: Charlesbourg, country: CA}
    - {name: Charleville-Mézières, aliases: [Charleville-Mezieres], country: FR}
    - {name: Charlotte Amalie, country: VI}
    - {name: Charm el-Cheikh, aliases: [Sharm el-Sheikh], country: EG}
    - {name: Chartres, country: FR}
    - {name: Chatou, country: FR}
    - {name: Chattogram, country: BD}
    - {name: Chaudfontaine, country: BE}
    - {name: Chaumont, country: FR}
    - {name: Chaville, country: FR}
    - {name: Cheboksary, country: RU}
    - {name: Chelles, country: FR}
    - {name: Chelyabinsk, country: RU}
    - {name: Chengde, country: CN}
    - {name: Chengdu, country: CN}
    - {name: Chengzhong, country: CN}
    - {name: Chennai, country: IN}
    - {name: Chennevières-sur-Marne, aliases: [Chennevieres-sur-Marne], country: FR}
    - {name: Chenzhou, country: CN}
    - {name: Chenôve, aliases: [Chenove], country: FR}
    - {name: Cheonan, country: KR}
    - {name: Cheongju-si, country: KR}
    - {name: Cherbourg, country: FR}
    - {name: Cherepovets, country: RU}
    - {name: Cherkasy, country: UA}
    - {name: Chernihiv, country: UA}
    - {name: Chernivtsi, country: UA}
    - {name: Chevilly-Larue, country: FR}
    - {name: Chiayi City, country: TW}
    - {name: Chiba, country: JP}
    - {name: Chicago, country: US}
    - {name: Chiclayo, country: PE}
    - {name: Chieri, country: IT}
    - {name: Chifeng, country: CN}
    - {name: Chilanzar, country: UZ}
    - {name: Chilliwack, country: CA}
    - {name: Chilly-Mazarin, country: FR}
    - {name: Chimbote, country: PE}
    - {name: Chimoio, country: MZ}
    - {name: Chingola, country: ZM}
    - {name: Chiniot, country: PK}
    - {name: Chinju, country: KR}
    - {name: Chipata, country: ZM}
    - {name: Chitungwiza, country: ZW}
    - {name: Chizhou, country: CN}
    - {name: Chișinău, aliases: [Chisinau], country: MD}
    - {name: Chlef, country: DZ}
    - {name: Choisy-le-Roi, country: FR}
    - {name: Cholet, country: FR}
    - {name: Cholula, country: MX}
    - {name: Chomedey, country: CA}
    - {name: Chongjin, country: KP}
    - {name: Chongming, country: CN}
    - {name: Chongqing, country: CN}
    - {name: Chongzuo, country: CN}
    - {name: Christchurch, country: NZ}
    - {name: Chula Vista, country: US}
    - {name: Chuncheon, country: KR}
    - {name: Chunian, country: PK}
    - {name: Chur, country: CH}
    - {name: Chuxiong, country: CN}
    - {name: Chuzhou, country: CN}
    - {name: Châlons-en-Champagne, aliases: [Chalons-en-Champagne], country: FR}
    - {name: Château-Thierry, aliases: [Chateau-Thierry], country: FR}
    - {name: Châteaudun, aliases: [Chateaudun], country: FR}
    - {name: Châteauroux, aliases: [Chateauroux], country: FR}
    - {name: Châtelet, aliases: [Chatelet], country: BE}
    - {name: Châtelineau, aliases: [Chatelineau], country: BE}
    - {name: Châtellerault, aliases: [Chatellerault], country: FR}
    - {name: Châtenay-Malabry, aliases: [Chatenay-Malabry], country: FR}
    - {name: Châtillon, aliases: [Chatillon], country: FR}
    - {name: Chéngguān Qū, aliases: [Chengguan Qu], country: CN}
    - {name: Chānda, country: IN}
    - {name: Chợ Lớn, aliases: [Cho Lon], country: VN}
    - {name: Cibinong, country: ID}
    - {name: Cilacap, country: ID}
    - {name: Cilegon, country: ID}
    - {name: Cileungsir, country: ID}
    - {name: Cimahi, country: ID}
    - {name: Cincinnati, country: US}
    - {name: Cirebon, country: ID}
    - {name: Ciudad Apodaca, country: MX}
    - {name: Ciudad Benito Juárez, aliases: [Ciudad Benito Juarez], country: MX}
    - {name: Ciudad Bolívar, aliases: [Ciudad Bolivar], country: VE}
    - {name: Ciudad General Escobedo, country: MX}
    - {name: Ciudad Guayana, country: VE}
    - {name: Ciudad Juárez, aliases: [Ciudad Juarez], country: MX}
    - {name: Ciudad López Mateos, aliases: [Ciudad Lopez Mateos], country: MX}
    - {name: Ciudad Nezahualcoyotl, country: MX}
    - {name: Ciudad Obregón, aliases: [Ciudad Obregon], country: MX}
    - {name: Ciudad Victoria, country: MX}
    - {name: Ciudad de la Paz, country: GQ}
    - {name: Ciudad del Este, country: PY}
    - {name: Cixi, country: CN}
    - {name: Clamart, country: FR}
    - {name: Clermont, country: US}
    - {name: Clermont-Ferrand, country: FR}
    - {name: Clichy, country: FR}
    - {name: Clichy-sous-Bois, country: FR}
    - {name: Cluj-Napoca, country: RO}
    - {name: Coacalco, country: MX}
    - {name: Coatzacoalcos, country: MX}
    - {name: Cochabamba, country: BO}
    - {name: Cockburn Town, country: TC}
    - {name: Coimbatore, country: IN}
    - {name: Colfontaine, country: BE}
    - {name: Colmar, country: FR}
    - {name: Colombo, country: LK}
    - {name: Colomiers, country: FR}
    - {name: Colonia del Valle, country: MX}
    - {name: Colorado Springs, country: US}
    - {name: Columbia, country: US}
    - {name: Columbus, country: US}
    - {name: Combs-la-Ville, country: FR}
    - {name: Comilla, country: BD}
    - {name: Compiègne, aliases: [Compiegne], country: FR}
    - {name: Conakry, country: GN}
    - {name: Concarneau, country: FR}
    - {name: Conflans-Sainte-Honorine, country: FR}
    - {name: Constantine, country: DZ}
    - {name: Constanţa, country: RO}
    - {name: Contagem, country: BR}
    - {name: Copenhague, aliases: [Copenhagen], country: DK}
    - {name: Coquitlam, country: CA}
    - {name: Corbeil-Essonnes, country: FR}
    - {name: Cormeilles-en-Parisis, country: FR}
    - {name: Corpus Christi, country: US}
    - {name: Corrientes, country: AR}
    - {name: Cotabato, country: PH}
    - {name: Cotia, country: BR}
    - {name: Cotonou, country: BJ}
    - {name: Coudekerque-Branche, country: FR}
    - {name: Coulommiers, country: FR}
    - {name: Courbevoie, country: FR}
    - {name: Courcelles, country: BE}
    - {name: Cournon-d'Auvergne, country: FR}
    - {name: Couëron, aliases: [Coueron], country: FR}
    - {name: Coventry, country: GB}
    - {name: Cox's Bāzār, aliases: [Cox's Bazar], country: BD}
    - {name: Coyoacán, aliases: [Coyoacan], country: MX}
    - {name: Cozumel, country: MX}
    - {name: Cran-Gevrier, country: FR}
    - {name: Creil, country: FR}
    - {name: Croulebarbe, country: FR}
    - {name: Crépy-en-Valois, aliases: [Crepy-en-Valois], country: FR}
    - {name: Créteil, aliases: [Creteil], country: FR}
    - {name: Cuauhtémoc, aliases: [Cuauhtemoc], country: MX}
    - {name: Cuautitlán Izcalli, aliases: [Cuautitlan Izcalli], country: MX}
    - {name: Cuenca, country: EC}
    - {name: Cuernavaca, country: MX}
    - {name: Cugnaux, country: FR}
    - {name: Cuiabá, aliases: [Cuiaba], country: BR}
    - {name: Culiacán, aliases: [Culiacan], country: MX}
    - {name: Cumaná, aliases: [Cumana], country: VE}
    - {name: Curitiba, country: BR}
    - {name: Cusco, country: PE}
    - {name: Cuttack, country: IN}
    - {name: Cuíto, aliases: [Cuito], country: AO}
    - {name: Córdoba, aliases: [Cordoba], country: AR}
    - {name: Cúcuta, aliases: [Cucuta], country: CO}
    - {name: Cần Thơ, aliases: [Can Tho], country: VN}
    - {name: Cầu Giấy, aliases: [Cau Giay], country: VN}
    - {name: Da Nang, country: VN}
    - {name: Dabou, country: CI}
    - {name: Dachang, country: CN}
    - {name: Daegu, country: KR}
    - {name: Daejeon, country: KR}
    - {name: Dakar, country: SN}
    - {name: Dalian, country: CN}
    - {name: Daloa, country: CI}
    - {name: Damanhur, country: EG}
    - {name: Damietta, country: EG}
    - {name: Dammam, country: SA}
    - {name: Dammarie-les-Lys, country: FR}
    - {name: Dandong, country: CN}
    - {name: Daoukro, country: CI}
    - {name: Daqing, country: CN}
    - {name: Dar Bouazza, country: MA}
    - {name: Dar es Salaam, country: TZ}
    - {name: Darbhanga, country: IN}
    - {name: Darnytsya, country: UA}
    - {name: Dartmouth, country: CA}
    - {name: Dasmariñas, aliases: [Dasmarinas], country: PH}
    - {name: Datong, country: CN}
    - {name: Davangere, country: IN}
    - {name: Davao, country: PH}
    - {name: Daxing'anling, country: CN}
    - {name: Daye, country: CN}
    - {name: Dayrah, country: AE}
    - {name: Dazhou, country: CN}
    - {name: Dchira El Jihadia, country: MA}
    - {name: Dehradun, country: IN}
    - {name: Deinze, country: BE}
    - {name: Deir ez-Zor, country: SY}
    - {name: Delhi, country: IN}
    - {name: Delmas, country: HT}
    - {name: Denain, country: FR}
    - {name: Denderleeuw, country: BE}
    - {name: Dendermonde, country: BE}
    - {name: Dengzhou, country: CN}
    - {name: Denizli, country: TR}
    - {name: Denpasar, country: ID}
    - {name: Denver, country: US}
    - {name: Depok, country: ID}
    - {name: Dera Ghazi Khan, country: PK}
    - {name: Dera Ismail Khan, country: PK}
    - {name: Desna, country: UA}
    - {name: Dessie, country: ET}
    - {name: Destelbergen, country: BE}
    - {name: Deuil-la-Barre, country: FR}
    - {name: Deurne, country: BE}
    - {name: Dewas, country: IN}
    - {name: Deyang, country: CN}
    - {name: Dezful, country: IR}
    - {name: Dezhou, country: CN}
    - {name: Dhaka, country: BD}
    - {name: Dhanbad, country: IN}
    - {name: Dhule, country: IN}
    - {name: Dhārāvi, aliases: [Dharavi], country: IN}
    - {name: Diadema, country: BR}
    - {name: Diepenbeek, country: BE}
    - {name: Dieppe, country: FR}
    - {name: Diepsloot, country: ZA}
    - {name: Diest, country: BE}
    - {name: Dietikon, country: CH}
    - {name: Digne-les-Bains, country: FR}
    - {name: Dihok, country: IQ}
    - {name: Dijon, country: FR}
    - {name: Diksmuide, country: BE}
    - {name: Dilbeek, country: BE}
    - {name: Dili, country: TL}
    - {name: Dindigul, country: IN}
    - {name: Dingxi, country: CN}
    - {name: Diourbel, country: SN}
    - {name: Dire Dawa, country: ET}
    - {name: Divo, country: CI}
    - {name: Diyarbakır, country: TR}
    - {name: Djelfa, country: DZ}
    - {name: Djougou, country: BJ}
    - {name: Dnipro, country: UA}
    - {name: Dniprovskyi, country: UA}
    - {name: Dodoma, country: TZ}
    - {name: Doha, country: QA}
    - {name: Dombivali, country: IN}
    - {name: Domont, country: FR}
    - {name: Donetsk, country: UA}
    - {name: Dongguan, country: CN}
    - {name: Donghai, country: CN}
    - {name: Dongtai, country: CN}
    - {name: Dongying, country: CN}
    - {name: Dortmund, country: DE}
    - {name: Douai, country: FR}
    - {name: Douala, country: CM}
    - {name: Douar Hicher, country: TN}
    - {name: Douarnenez, country: FR}
    - {name: Douchanbé, aliases: [Dushanbe], country: TJ}
    - {name: Dour, country: BE}
    - {name: Draguignan, country: FR}
    - {name: Drancy, country: FR}
    - {name: Draveil, country: FR}
    - {name: Dresden, country: DE}
    - {name: Dreux, country: FR}
    - {name: Dschang, country: CM}
    - {name: Dubaï, aliases: [Dubai], country: AE}
    - {name: Dublin, country: IE}
    - {name: Ducos, country: MQ}
    - {name: Dudelange, country: LU}
    - {name: Duekoué, aliases: [Duekoue], country: CI}
    - {name: Duffel, country: BE}
    - {name: Duisburg, country: DE}
    - {name: Dumai, country: ID}
    - {name: Dumbéa, aliases: [Dumbea], country: NC}
    - {name: Dunkirk, country: FR}
    - {name: Duque de Caxias, country: BR}
    - {name: Durban, country: ZA}
    - {name: Durg, country: IN}
    - {name: Durgapur, country: IN}
    - {name: Durham, country: US}
    - {name: Décines-Charpieu, aliases: [Decines-Charpieu], country: FR}
    - {name: Dübendorf, aliases: [Dubendorf], country: CH}
    - {name: Düsseldorf, aliases: [Dusseldorf], country: DE}
    - {name: Dĩ An, aliases: [Di An], country: VN}
    - {name: E'zhou, country: CN}
    - {name: East Hastings, country: CA}
    - {name: East Jerusalem, country: PS}
    - {name: East London, country: ZA}
    - {name: Eaubonne, country: FR}
    - {name: Ebute Ikorodu, country: NG}
    - {name: Ecatepec de Morelos, country: MX}
    - {name: Edegem, country: BE}
    - {name: Edinburgh, country: GB}
    - {name: Edmonton, country: CA}
    - {name: Edogawe, country: JP}
    - {name: Edéa, aliases: [Edea], country: CM}
    - {name: Eeklo, country: BE}
    - {name: Efon-Alaaye, country: NG}
    - {name: Eimsbüttel, aliases: [Eimsbuttel], country: DE}
    - {name: Einsiedeln, country: CH}
    - {name: Eixample, country: ES}
    - {name: Ekaterinbourg, aliases: [Yekaterinburg], country: RU}
    - {name: Ekeren, country: BE}
    - {name: El Achir, country: DZ}
    - {name: El Bayadh, country: DZ}
    - {name: El Daein, country: SD}
    - {name: El Eulma, country: DZ}
    - {name: El Fasher, country: SD}
    - {name: El Jadida, country: MA}
    - {name: El Kelaa des Srarhna, country: MA}
    - {name: El Khroub, country: DZ}
    - {name: El Mourouj, country: TN}
    - {name: El Obeid, country: SD}
    - {name: El Oued, country: DZ}
    - {name: El Paso, country: US}
    - {name: Elazığ, aliases: [Elazıg], country: TR}
    - {name: Elbeuf, country: FR}
    - {name: Eldoret, country: KE}
    - {name: Eloy Alfaro, country: EC}
    - {name: Emalahleni, country: ZA}
    - {name: Embu das Artes, country: BR}
    - {name: Emmen, country: CH}
    - {name: Ensenada, country: MX}
    - {name: Enshi, country: CN}
    - {name: Enugu, country: NG}
    - {name: Eragny, aliases: [Éragny], country: FR}
    - {name: Erbil, country: IQ}
    - {name: Erevan, aliases: [Yerevan], country: AM}
    - {name: Ermont, country: FR}
    - {name: Erode, country: IN}
    - {name: Errachidia, country: MA}
    - {name: Erzurum, country: TR}
    - {name: Esch-sur-Alzette, country: LU}
    - {name: Esenler, country: TR}
    - {name: Esenyurt, country: TR}
    - {name: Eskişehir, aliases: [Eskisehir], country: TR}
    - {name: Eslamshahr, country: IR}
    - {name: Esna, country: EG}
    - {name: Espoo, country: FI}
    - {name: Essaouira, country: MA}
    - {name: Essen, country: DE}
    - {name: Etampes, country: FR}
    - {name: Etobicoke, country: CA}
    - {name: Ettadhamen, country: TN}
    - {name: Etterbeek, country: BE}
    - {name: Etāwah, aliases: [Etawah], country: IN}
    - {name: Eupen, country: BE}
    - {name: Evaton, country: ZA}
    - {name: Evere, country: BE}
    - {name: Evergem, country: BE}
    - {name: Eysines, country: FR}
    - {name: Faaa, country: PF}
    - {name: Faches-Thumesnil, country: FR}
    - {name: Faisalabad, country: PK}
    - {name: Fangchenggang, country: CN}
    - {name: Fanling, country: HK}
    - {name: Faridabad, country: IN}
    - {name: Fatih, country: TR}
    - {name: Feira de Santana, country: BR}
    - {name: Fenghuang, country: CN}
    - {name: Fengshan, country: TW}
    - {name: Fengxiang, country: CN}
    - {name: Fergana, country: UZ}
    - {name: Fes, country: MA}
    - {name: Firminy, country: FR}
    - {name: Flers, country: FR}
    - {name: Fleurus, country: BE}
    - {name: Fleury-les-Aubrais, country: FR}
    - {name: Floirac, country: FR}
    - {name: Florianópolis, aliases: [Florianopolis], country: BR}
    - {name: Floridablanca, country: CO}
    - {name: Flying Fish Cove, country: CX}
    - {name: Flémalle-Haute, aliases: [Flemalle-Haute], country: BE}
    - {name: Fléron, aliases: [Fleron], country: BE}
    - {name: Fnidek, country: MA}
    - {name: Folie Méricourt, aliases: [Folie Mericourt], country: FR}
    - {name: Fontainebleau, country: FR}
    - {name: Fontenay-aux-Roses, country: FR}
    - {name: Fontenay-le-Comte, country: FR}
    - {name: Fontenay-sous-Bois, country: FR}
    - {name: Forbach, country: FR}
    - {name: Fort Wayne, country: US}
    - {name: Fort Worth, country: US}
    - {name: Fort-de-France, country: MQ}
    - {name: Fortaleza, country: BR}
    - {name: Fos-sur-Mer, country: FR}
    - {name: Foshan, country: CN}
    - {name: Fougeres, country: FR}
    - {name: Foumban, country: CM}
    - {name: Foz do Iguaçu, aliases: [Foz do Iguacu], country: BR}
    - {name: Frameries, country: BE}
    - {name: Franca, country: BR}
    - {name: Franceville, country: GA}
    - {name: Franconville, country: FR}
    - {name: Frankfurt am Main, country: DE}
    - {name: Frauenfeld, country: CH}
    - {name: Freetown, country: SL}
    - {name: Fresnes, country: FR}
    - {name: Fresno, country: US}
    - {name: Fribourg, country: CH}
    - {name: Frontignan, country: FR}
    - {name: Fréjus, aliases: [Frejus], country: FR}
    - {name: Fuchū, aliases: [Fuchu], country: JP}
    - {name: Fujisawa, country: JP}
    - {name: Fukui-shi, country: JP}
    - {name: Fukuoka, country: JP}
    - {name: Fukuyama, country: JP}
    - {name: Fuling, country: CN}
    - {name: Funafuti, country: TV}
    - {name: Fushun, country: CN}
    - {name: Fuxin, country: CN}
    - {name: Fuyang, country: CN}
    - {name: Fuzhou, country: CN}
    - {name: Fès al Bali, aliases: [Fes al Bali], country: MA}
    - {name: Fécamp, aliases: [Fecamp], country: FR}
    - {name: Fīrozābād, aliases: [Firozabad], country: IN}
    - {name: Gaborone, country: BW}
    - {name: Gabès, aliases: [Gabes], country: TN}
    - {name: Gafsa, country: TN}
    - {name: Gagnoa, country: CI}
    - {name: Gagny, country: FR}
    - {name: Gajuwaka, country: IN}
    - {name: Gandajika, country: CD}
    - {name: Gandhinagar, country: IN}
    - {name: Ganja, country: AZ}
    - {name: Ganshoren, country: BE}
    - {name: Ganzhou, country: CN}
    - {name: Gao, country: ML}
    - {name: Gaomi, country: CN}
    - {name: Gaozhou, country: CN}
    - {name: Gap, country: FR}
    - {name: Garches, country: FR}
    - {name: Gardanne, country: FR}
    - {name: Garges-lès-Gonesse, aliases: [Garges-les-Gonesse], country: FR}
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
    - {name: Gembloux, country: BE}
    - {name: Gemena, country: CD}
    - {name: General Santos, country: PH}
    - {name: Genk, country: BE}
    - {name: Gennevilliers, country: FR}
    - {name: Genoa, country: IT}
    - {name: Gentbrugge, country: BE}
    - {name: Gentilly, country: FR}
    - {name: George Town, country: KY}
    - {name: Georgetown, country: GY}
    - {name: Geraardsbergen, country: BE}
    - {name: Germiston, country: ZA}
    - {name: Ghardaïa, aliases: [Ghardaia], country: DZ}
    - {name: Ghulja, country: CN}
    - {name: Ghāziābād, aliases: [Ghaziabad], country: IN}
    - {name: Gia Lâm, aliases: [Gia Lam], country: VN}
    - {name: Gien, country: FR}
    - {name: Gif-sur-Yvette, country: FR}
    - {name: Gifu, country: JP}
    - {name: Gijón, aliases: [Gijon], country: ES}
    - {name: Gitega, country: BI}
    - {name: Givors, country: FR}
    - {name: Giza, country: EG}
    - {name: Glasgow, country: GB}
    - {name: Gloucester, country: CA}
    - {name: Godomè, aliases: [Godome], country: BJ}
    - {name: Goiânia, aliases: [Goiania], country: BR}
    - {name: Gold Coast, country: AU}
    - {name: Goma, country: CD}
    - {name: Gombe, country: NG}
    - {name: Gonesse, country: FR}
    - {name: Gorakhpur, country: IN}
    - {name: Gossau, country: CH}
    - {name: Gothenburg, country: SE}
    - {name: Goussainville, country: FR}
    - {name: Governador Valadares, country: BR}
    - {name: Goyang-si, country: KR}
    - {name: Gqeberha, country: ZA}
    - {name: Gradignan, country: FR}
    - {name: Grajaú, aliases: [Grajau], country: BR}
    - {name: Grand-Bassam, country: CI}
    - {name: Grande-Synthe, country: FR}
    - {name: Grasse, country: FR}
    - {name: Gravataí, aliases: [Gravatai], country: BR}
    - {name: Graz, country: AT}
    - {name: Greater Noida, country: IN}
    - {name: Greater Sudbury, country: CA}
    - {name: Greensboro, country: US}
    - {name: Grenchen, country: CH}
    - {name: Grigny, country: FR}
    - {name: Grimbergen, country: BE}
    - {name: Grivegnée, aliases: [Grivegnee], country: BE}
    - {name: Grozny, country: RU}
    - {name: Grytviken, country: GS}
    - {name: Guadalajara, country: MX}
    - {name: Guadalupe, country: MX}
    - {name: Guang'an, country: CN}
    - {name: Guangyuan, country: CN}
    - {name: Guangzhou, country: CN}
    - {name: Guankou, country: CN}
    - {name: Guantánamo, aliases: [Guantanamo], country: CU}
    - {name: Guarujá, aliases: [Guaruja], country: BR}
    - {name: Guarulhos, country: BR}
    - {name: Guatemala City, country: GT}
    - {name: Guayaquil, country: EC}
    - {name: Guelma, country: DZ}
    - {name: Guelmim, country: MA}
    - {name: Guelph, country: CA}
    - {name: Guercif, country: MA}
    - {name: Gueret, country: FR}
    - {name: Guigang, country: CN}
    - {name: Guilin, country: CN}
    - {name: Guiyang, country: CN}
    - {name: Gujan-Mestras, country: FR}
    - {name: Gujangbagh, country: CN}
    - {name: Gujranwala, country: PK}
    - {name: Gujrat, country: PK}
    - {name: Guli, country: CN}
    - {name: Gumi, country: KR}
    - {name: Gundupālaiyam, aliases: [Gundupalaiyam], country: IN}
    - {name: Gunpo, country: KR}
    - {name: Gunsan, country: KR}
    - {name: Guntur, country: IN}
    - {name: Gurugram, country: IN}
    - {name: Gustavia, country: BL}
    - {name: Gustavo Adolfo Madero, country: MX}
    - {name: Guwahati, country: IN}
    - {name: Guyancourt, country: FR}
    - {name: Guyuan, country: CN}
    - {name: Guédiawaye, aliases: [Guediawaye], country: SN}
    - {name: Guérande, aliases: [Guerande], country: FR}
    - {name: Gwalior, country: IN}
    - {name: Gwangju, country: KR}
    - {name: Gwangmyeong, country: KR}
    - {name: Gyeongsan-si, country: KR}
    - {name: Gómez Palacio, aliases: [Gomez Palacio], country: MX}
    - {name: Ha'il, country: SA}
    - {name: Haaltert, country: BE}
    - {name: Hachiōji, aliases: [Hachioji], country: JP}
    - {name: Hafar Al-Batin, country: SA}
    - {name: Hafizabad, country: PK}
    - {name: Haguenau, country: FR}
    - {name: Hagåtña, aliases: [Hagatna], country: GU}
    - {name: Hai Bà Trưng, aliases: [Hai Ba Trung], country: VN}
    - {name: Haifa, country: IL}
    - {name: Haikou, country: CN}
    - {name: Haiphong, country: VN}
    - {name: Hakodate, country: JP}
    - {name: Halifax, country: CA}
    - {name: Halluin, country: FR}
    - {name: Hamadān, aliases: [Hamadan], country: IR}
    - {name: Hamamatsu, country: JP}
    - {name: Hamburg-Mitte, country: DE}
    - {name: Hamburg-Nord, country: DE}
    - {name: Hamhŭng, aliases: [Hamhung], country: KP}
    - {name: Hamilton, country: BM}
    - {name: Hamma Bouziane, country: DZ}
    - {name: Hammamet, country: TN}
    - {name: Hamme, country: BE}
    - {name: Hanam, country: KR}
    - {name: Handan, country: CN}
    - {name: Hangzhou, country: CN}
    - {name: Hannover, country: DE}
    - {name: Hanoi, country: VN}
    - {name: Hanzhong, country: CN}
    - {name: Harare, country: ZW}
    - {name: Harbin, country: CN}
    - {name: Harelbeke, country: BE}
    - {name: Hargeysa, country: SO}
    - {name: Hasselt, country: BE}
    - {name: Haubourdin, country: FR}
    - {name: Hautmont, country: FR}
    - {name: Hayange, country: FR}
    - {name: Hazebrouck, country: FR}
    - {name: Hebi, country: CN}
    - {name: Hechi, country: CN}
    - {name: Hechuan, country: CN}
    - {name: Hefei, country: CN}
    - {name: Hegang, country: CN}
    - {name: Heist-op-den-Berg, country: BE}
    - {name: Helchteren, country: BE}
    - {name: Helsinki, country: FI}
    - {name: Hem, country: FR}
    - {name: Hengshui, country: CN}
    - {name: Hengyang, country: CN}
    - {name: Herblay-sur-Seine, country: FR}
    - {name: Herent, country: BE}
    - {name: Herentals, country: BE}
    - {name: Herisau, country: CH}
    - {name: Hermosillo, country: MX}
    - {name: Heroica Matamoros, country: MX}
    - {name: Herstal, country: BE}
    - {name: Herzele, country: BE}
    - {name: Herāt, aliases: [Herat], country: AF}
    - {name: Heshan, country: CN}
    - {name: Heusden, country: BE}
    - {name: Heusy, country: BE}
    - {name: Heverlee, country: BE}
    - {name: Heyuan, country: CN}
    - {name: Heze, country: CN}
    - {name: Hezhou, country: CN}
    - {name: Higashiosaka, country: JP}
    - {name: Hilla, aliases: [Al Hillah], country: IQ}
    - {name: Himeji, country: JP}
    - {name: Hirakata, country: JP}
    - {name: Hiratsuka, country: JP}
    - {name: Hiroshima, country: JP}
    - {name: Hisar, country: IN}
    - {name: Hlaingthaya, country: MM}
    - {name: Hoboken, country: BE}
    - {name: Hohhot, country: CN}
    - {name: Hoji ya Henda, country: AO}
    - {name: Holguín, aliases: [Holguin], country: CU}
    - {name: Homs, country: SY}
    - {name: Homyel', country: BY}
    - {name: Honchō, aliases: [Honcho], country: JP}
    - {name: Hong Kong Island, country: HK}
    - {name: Hongkou, country: CN}
    - {name: Honiara, country: SB}
    - {name: Honolulu, country: US}
    - {name: Hoogstraten, country: BE}
    - {name: Horgen, country: CH}
    - {name: Houmt Souk, country: TN}
    - {name: Houndé, aliases: [Hounde], country: BF}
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
    - {name: Hubballi, country: IN}
    - {name: Huizhou, country: CN}
    - {name: Hulan Ergi, country: CN}
    - {name: Huludao, country: CN}
    - {name: Hulunbuir, country: CN}
    - {name: Huocheng, country: CN}
    - {name: Huy, country: BE}
    - {name: Huzhou, country: CN}
    - {name: Huế, aliases: [Hue], country: VN}
    - {name: Hwaseong-si, country: KR}
    - {name: Hyderabad, country: IN}
    - {name: Hyères, aliases: [Hyeres], country: FR}
    - {name: Hà Tĩnh, aliases: [Ha Tinh], country: VN}
    - {name: Hénin-Beaumont, aliases: [Henin-Beaumont], country: FR}
    - {name: Hérouville-Saint-Clair, aliases: [Herouville-Saint-Clair], country: FR}
    - {name: Hô-Chi-Minh-Ville, aliases: [Ho Chi Minh City], country: VN}
    - {name: Hôpital Saint-Louis, aliases: [Hopital Saint-Louis], country: FR}
    - {name: Hāthazāri, aliases: [Hathazari], country: BD}
    - {name: Hŭngnam, aliases: [Hungnam], country: KP}
    - {name: Hạ Long, aliases: [Ha Long], country: VN}
    - {name: Iaşi, aliases: [Iasi], country: RO}
    - {name: Ibadan, country: NG}
    - {name: Ibagué, aliases: [Ibague], country: CO}
    - {name: Ibaraki, country: JP}
    - {name: Ibb, country: YE}
    - {name: Ibiza, country: ES}
    - {name: Ica, country: PE}
    - {name: Ichalkaranji, country: IN}
    - {name: Ichihara, country: JP}
    - {name: Ichikawa, country: JP}
    - {name: Ichinomiya, country: JP}
    - {name: Idiofa, country: CD}
    - {name: Idleb, aliases: [Idlib], country: SY}
    - {name: Ieper, country: BE}
    - {name: Ijebu Ode, country: NG}
    - {name: Ikare, country: NG}
    - {name: Ikeja, country: NG}
    - {name: Ikot Ekpene, country: NG}
    - {name: Iksan, country: KR}
    - {name: Ile-Ife, country: NG}
    - {name: Ilebo, country: CD}
    - {name: Ilesa, country: NG}
    - {name: Iligan, country: PH}
    - {name: Iligan City, country: PH}
    - {name: Illkirch-Graffenstaden, country: FR}
    - {name: Illzach, country: FR}
    - {name: Ilorin, country: NG}
    - {name: Imphal, country: IN}
    - {name: Imus, country: PH}
    - {name: Incheon, country: KR}
    - {name: Indaiatuba, country: BR}
    - {name: Indianapolis, country: US}
    - {name: Indore, country: IN}
    - {name: Inezgane, country: MA}
    - {name: Inkisi, country: CD}
    - {name: Ipoh, country: MY}
    - {name: Iquitos, country: PE}
    - {name: Irapuato, country: MX}
    - {name: Irbid, country: JO}
    - {name: Irkoutsk, aliases: [Irkutsk], country: RU}
    - {name: Iseyin, country: NG}
    - {name: Isfahan, country: IR}
    - {name: Isfara, country: TJ}
    - {name: Isiro, country: CD}
    - {name: Iskandar Puteri, country: MY}
    - {name: Islamabad, country: PK}
    - {name: Islington, country: GB}
    - {name: Ismailia, country: EG}
    - {name: Issoire, country: FR}
    - {name: Issy-les-Moulineaux, country: FR}
    - {name: Istanbul, country: TR}
    - {name: Istaravshan, country: TJ}
    - {name: Istres, country: FR}
    - {name: Itabashi, country: JP}
    - {name: Itagüí, aliases: [Itagui], country: CO}
    - {name: Itaquaquecetuba, country: BR}
    - {name: Ivanovo, country: RU}
    - {name: Ivry-sur-Seine, country: FR}
    - {name: Iwaki, country: JP}
    - {name: Iwo, country: NG}
    - {name: Ixelles, country: BE}
    - {name: Ixtapaluca, country: MX}
    - {name: Izegem, country: BE}
    - {name: Izhevsk, country: RU}
    - {name: Iztacalco, country: MX}
    - {name: Iztapalapa, country: MX}
    - {name: Jabalpur, country: IN}
    - {name: Jaboatão dos Guararapes, aliases: [Jaboatao dos Guararapes], country: BR}
    - {name: Jacksonville, country: US}
    - {name: Jaipur, country: IN}
    - {name: Jakarta, country: ID}
    - {name: Jalalpur Pirwala, country: PK}
    - {name: Jalandhar, country: IN}
    - {name: Jalgaon, country: IN}
    - {name: Jalālābād, aliases: [Jalalabad], country: AF}
    - {name: Jambi City, country: ID}
    - {name: Jamestown, country: SH}
    - {name: Jammu, country: IN}
    - {name: Jamnagar, country: IN}
    - {name: Jamshedpur, country: IN}
    - {name: Jardim Angela, country: BR}
    - {name: Jardim Sao Luis, country: BR}
    - {name: Jayapura, country: ID}
    - {name: Jeddah, country: SA}
    - {name: Jeju City, country: KR}
    - {name: Jember, country: ID}
    - {name: Jeonju, country: KR}
    - {name: Jepara, country: ID}
    - {name: Jerablus, aliases: [Jarābulus, Jarabulus], country: SY}
    - {name: Jersey City, country: US}
    - {name: Jhang Sadr, country: PK}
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
    - {name: Jieyang, country: CN}
    - {name: Jijel, country: DZ}
    - {name: Jijiga, country: ET}
    - {name: Jilin, country: CN}
    - {name: Jimma, country: ET}
    - {name: Jinan, country: CN}
    - {name: Jincheng, country: CN}
    - {name: Jing'an, country: CN}
    - {name: Jingdezhen, country: CN}
    - {name: Jingmen, country: CN}
    - {name: Jingzhou, country: CN}
    - {name: Jinhua, country: CN}
    - {name: Jining, country: CN}
    - {name: Jinjiang, country: CN}
    - {name: Jinshan, country: CN}
    - {name: Jinzhong, country: CN}
    - {name: Jinzhou, country: CN}
    - {name: Jiujiang, country: CN}
    - {name: Jiuquan, country: CN}
    - {name: Jixi, country: CN}
    - {name: Jizhou, country: CN}
    - {name: Jodhpur, country: IN}
    - {name: Johannesburg, country: ZA}
    - {name: Johor Bahru, country: MY}
    - {name: Joinville, country: BR}
    - {name: Joinville-le-Pont, country: FR}
    - {name: Jona, country: CH}
    - {name: Jos, country: NG}
    - {name: Jouy-le-Moutier, country: FR}
    - {name: Joué-lès-Tours, aliases: [Joue-les-Tours], country: FR}
    - {name: João Pessoa, aliases: [Joao Pessoa], country: BR}
    - {name: Juan-les-Pins, country: FR}
    - {name: Juba, country: SS}
    - {name: Juiz de Fora, country: BR}
    - {name: Jumet, country: BE}
    - {name: Jundiaí, aliases: [Jundiai], country: BR}
    - {name: Jupiter, country: US}
    - {name: Jurong Town, country: SG}
    - {name: Jurong West, country: SG}
    - {name: Jérusalem, aliases: [Jerusalem], country: IL}
    - {name: Jājmau, aliases: [Jajmau], country: IN}
    - {name: Jālna, aliases: [Jalna], country: IN}
    - {name: Jūnāgadh, aliases: [Junagadh], country: IN}
    - {name: Kabalo, country: CD}
    - {name: Kabinda, country: CD}
    - {name: Kaboul, aliases: [Kabul], country: AF}
    - {name: Kabwe, country: ZM}
    - {name: Kadapa, country: IN}
    - {name: Kaduna, country: NG}
    - {name: Kaech'ŏn, aliases: [Kaech'on], country: KP}
    - {name: Kaesŏng, aliases: [Kaesong], country: KP}
    - {name: Kafrul, country: BD}
    - {name: Kagoshima, country: JP}
    - {name: Kahama, country: TZ}
    - {name: Kahramanmaraş, aliases: [Kahramanmaras], country: TR}
    - {name: Kaifeng, country: CN}
    - {name: Kaili, country: CN}
    - {name: Kairouan, country: TN}
    - {name: Kakamega, country: KE}
    - {name: Kakogawachō-honmachi, aliases: [Kakogawacho-honmachi], country: JP}
    - {name: Kalaban Koro, country: ML}
    - {name: Kalaburagi, country: IN}
    - {name: Kalemie, country: CD}
    - {name: Kalemyo, country: MM}
    - {name: Kaliningrad, country: RU}
    - {name: Kalininskiy, country: RU}
    - {name: Kallakurichi, country: IN}
    - {name: Kalmthout, country: BE}
    - {name: Kaluga, country: RU}
    - {name: Kalyān, aliases: [Kalyan], country: IN}
    - {name: Kambove, country: CD}
    - {name: Kamina, country: CD}
    - {name: Kamloops, country: CA}
    - {name: Kamoke, country: PK}
    - {name: Kampala, country: UG}
    - {name: Kampung Baru Subang, country: MY}
    - {name: Kampung Kangkar Teberau, country: MY}
    - {name: Kampung Larkin Lama, country: MY}
    - {name: Kananga, country: CD}
    - {name: Kanata, country: CA}
    - {name: Kanayannur, country: IN}
    - {name: Kanazawa, country: JP}
    - {name: Kandahar, aliases: [Kandahār], country: AF}
    - {name: Kano, country: NG}
    - {name: Kanpur, country: IN}
    - {name: Kansas City, country: US}
    - {name: Kanyama, country: CD}
    - {name: Kaohsiung, country: TW}
    - {name: Kaolack, country: SN}
    - {name: Kapar, country: MY}
    - {name: Kapellen, country: BE}
    - {name: Karabağlar, aliases: [Karabaglar], country: TR}
    - {name: Karachi, country: PK}
    - {name: Karagandy, country: KZ}
    - {name: Karaj, country: IR}
    - {name: Karamay, country: CN}
    - {name: Karawang, country: ID}
    - {name: Karbala, country: IQ}
    - {name: Kariega, country: ZA}
    - {name: Karlsruhe, country: DE}
    - {name: Karnāl, aliases: [Karnal], country: IN}
    - {name: Karol Bāgh, aliases: [Karol Bagh], country: IN}
    - {name: Karīmnagar, aliases: [Karimnagar], country: IN}
    - {name: Karşıyaka, aliases: [Karsıyaka], country: TR}
    - {name: Kashan, country: IR}
    - {name: Kashgar, country: CN}
    - {name: Kashiwa, country: JP}
    - {name: Kasongo, country: CD}
    - {name: Kassala, country: SD}
    - {name: Kasserine, country: TN}
    - {name: Kasterlee, country: BE}
    - {name: Kasugai, country: JP}
    - {name: Kasur, country: PK}
    - {name: Katmandou, aliases: [Kathmandu], country: NP}
    - {name: Katowice, country: PL}
    - {name: Katsina, country: NG}
    - {name: Katsushika, country: JP}
    - {name: Katwa, country: CD}
    - {name: Kaunas, country: LT}
    - {name: Kawagoe, country: JP}
    - {name: Kawaguchi, country: JP}
    - {name: Kawasaki, country: JP}
    - {name: Kaya, country: BF}
    - {name: Kayes, country: ML}
    - {name: Kayseri, country: TR}
    - {name: Kazan, country: RU}
    - {name: Kediri, country: ID}
    - {name: Keelung, country: TW}
    - {name: Kelar, country: IQ}
    - {name: Kelowna, country: CA}
    - {name: Kemerovo, country: RU}
    - {name: Kendari, country: ID}
    - {name: Kenema, country: SL}
    - {name: Kenitra, country: MA}
    - {name: Kent, country: US}
    - {name: Kerman, country: IR}
    - {name: Kermanshah, country: IR}
    - {name: Kessel-Lo, country: BE}
    - {name: Khabarovsk, country: RU}
    - {name: Khamis Mushait, country: SA}
    - {name: Kharkiv, country: UA}
    - {name: Khartoum, country: SD}
    - {name: Khartoum North, country: SD}
    - {name: Khemis Miliana, country: DZ}
    - {name: Khemisset, country: MA}
    - {name: Khenchela, country: DZ}
    - {name: Khenifra, country: MA}
    - {name: Khmelnytskyi, country: UA}
    - {name: Khomeynī Shahr, aliases: [Khomeyni Shahr], country: IR}
    - {name: Khorramabad, country: IR}
    - {name: Khorramshahr, country: IR}
    - {name: Khouribga, country: MA}
    - {name: Khulna, country: BD}
    - {name: Kibaha, country: TZ}
    - {name: Kiel, country: DE}
    - {name: Kigali, country: RW}
    - {name: Kikolo, country: AO}
    - {name: Kikuyu, country: KE}
    - {name: Kikwit, country: CD}
    - {name: Kima Kieza, country: AO}
    - {name: Kimhae, country: KR}
    - {name: Kindu, country: CD}
    - {name: Kingston upon Hull, country: GB}
    - {name: Kingstown, country: VC}
    - {name: Kinshasa, country: CD}
    - {name: Kipushi, country: CD}
    - {name: Kirkouk, aliases: [Kirkuk], country: IQ}
    - {name: Kirov, country: RU}
    - {name: Kirāri Sulemānnagar, aliases: [Kirari Sulemannagar], country: IN}
    - {name: Kisangani, country: CD}
    - {name: Kismaayo, aliases: [Kismayo], country: SO}
    - {name: Kisumu, country: KE}
    - {name: Kita, country: JP}
    - {name: Kitakyushu, country: JP}
    - {name: Kitchener, country: CA}
    - {name: Kitwe, country: ZM}
    - {name: Kloten, country: CH}
    - {name: Kluang, country: MY}
    - {name: Knokke-Heist, country: BE}
    - {name: Kobe, country: JP}
    - {name: Kochi, country: IN}
    - {name: Koekelberg, country: BE}
    - {name: Koersel, country: BE}
    - {name: Koksijde, country: BE}
    - {name: Kolda, country: SN}
    - {name: Kolhāpur, aliases: [Kolhapur], country: IN}
    - {name: Kolkata, country: IN}
    - {name: Kollam, country: IN}
    - {name: Kolwezi, country: CD}
    - {name: Kom Ombo, country: EG}
    - {name: Komsomolsk-on-Amur, country: RU}
    - {name: Konak, country: TR}
    - {name: Kongolo, country: CD}
    - {name: Kontich, country: BE}
    - {name: Konya, country: TR}
    - {name: Korba, country: IN}
    - {name: Korhogo, country: CI}
    - {name: Korla, country: CN}
    - {name: Kortenberg, country: BE}
    - {name: Kortrijk, country: BE}
    - {name: Koshigaya, country: JP}
    - {name: Kosti, country: SD}
    - {name: Kostroma, country: RU}
    - {name: Kota, country: IN}
    - {name: Kota Bharu, country: MY}
    - {name: Kota Damansara, country: MY}
    - {name: Kota Kinabalu, country: MY}
    - {name: Kota Kuala Muda, country: MY}
    - {name: Kotō, aliases: [Koto], country: JP}
    - {name: Koudougou, country: BF}
    - {name: Koumassi, country: CI}
    - {name: Kourou, country: GF}
    - {name: Kousséri, aliases: [Kousseri], country: CM}
    - {name: Koutiala, country: ML}
    - {name: Kowloon, country: HK}
    - {name: Kowloon City, country: HK}
    - {name: Kozhikode, country: IN}
    - {name: Košice, aliases: [Kosice], country: SK}
    - {name: Kraków, aliases: [Krakow], country: PL}
    - {name: Krasnodar, country: RU}
    - {name: Krasnogvargeisky, country: RU}
    - {name: Krasnoïarsk, aliases: [Krasnoyarsk], country: RU}
    - {name: Kreuzlingen, country: CH}
    - {name: Kribi, country: CM}
    - {name: Kriens, country: CH}
    - {name: Krugersdorp, country: ZA}
    - {name: Kryvyy Rih, country: UA}
    - {name: Ksar El Kebir, country: MA}
    - {name: Kuala Lumpur, country: MY}
    - {name: Kuala Terengganu, country: MY}
    - {name: Kuantan, country: MY}
    - {name: Kuching, country: MY}
    - {name: Kukatpally, country: IN}
    - {name: Kulti, country: IN}
    - {name: Kumamoto, country: JP}
    - {name: Kumasi, country: GH}
    - {name: Kumba, country: CM}
    - {name: Kumbo, country: CM}
    - {name: Kumla, country: SE}
    - {name: Kunming, country: CN}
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
    - {name: Köniz, aliases: [Koniz], country: CH}
    - {name: Küçükçekmece, aliases: [Kucukcekmece], country: TR}
    - {name: Kākināda, aliases: [Kakinada], country: IN}
    - {name: Kāmārhāti, aliases: [Kamarhati], country: IN}
    - {name: Kōriyama, aliases: [Koriyama], country: JP}
    - {name: L'Haÿ-les-Roses, aliases: [L'Hay-les-Roses], country: FR}
    - {name: L'Hospitalet de Llobregat, country: ES}
    - {name: L'Isle-sur-la-Sorgue, country: FR}
    - {name: La Baule-Escoublac, country: FR}
    - {name: La Blancarde, country: FR}
    - {name: La Celle-Saint-Cloud, country: FR}
    - {name: La Chapelle-sur-Erdre, country: FR}
    - {name: La Chaux-de-Fonds, country: CH}
    - {name: La Ciotat, country: FR}
    - {name: La Cité-Limoilou, aliases: [La Cite-Limoilou], country: CA}
    - {name: La Courneuve, country: FR}
    - {name: La Crau, country: FR}
    - {name: La Defense, country: FR}
    - {name: La Flèche, aliases: [La Fleche], country: FR}
    - {name: La Garde, country: FR}
    - {name: La Garenne-Colombes, country: FR}
    - {name: La Gazelle, country: TN}
    - {name: La Haute-Saint-Charles, country: CA}
    - {name: La Louvière, aliases: [La Louviere], country: BE}
    - {name: La Marsa, country: TN}
    - {name: La Paz, country: BO}
    - {name: La Pomme, country: FR}
    - {name: La Possession, country: RE}
    - {name: La Roche-sur-Yon, country: FR}
    - {name: La Rochelle, country: FR}
    - {name: La Seyne-sur-Mer, country: FR}
    - {name: La Teste-de-Buch, country: FR}
    - {name: La Trinité, aliases: [La Trinite], country: MQ}
    - {name: La Valette-du-Var, country: FR}
    - {name: Laghouat, country: DZ}
    - {name: Lagny-sur-Marne, country: FR}
    - {name: Lagos, country: NG}
    - {name: Lahore, country: PK}
    - {name: Laibin, country: CN}
    - {name: Laiwu, country: CN}
    - {name: Laixi, country: CN}
    - {name: Lal Bahadur Nagar, country: IN}
    - {name: Lambersart, country: FR}
    - {name: Lanaken, country: BE}
    - {name: Lancy, country: CH}
    - {name: Landerneau, country: FR}
    - {name: Lanester, country: FR}
    - {name: Langfang, country: CN}
    - {name: Langley, country: CA}
    - {name: Lannion, country: FR}
    - {name: Lanzhou, country: CN}
    - {name: Laohekou, country: CN}
    - {name: Laon, country: FR}
    - {name: Lapu-Lapu City, country: PH}
    - {name: Larache, country: MA}
    - {name: Laredo, country: US}
    - {name: Larkana, country: PK}
    - {name: Las Palmas de Gran Canaria, country: ES}
    - {name: Las Piñas, aliases: [Las Pinas], country: PH}
    - {name: Las Vegas, country: US}
    - {name: Latakia, country: SY}
    - {name: Latina, country: ES}
    - {name: Latur, country: IN}
    - {name: Lausanne, country: CH}
    - {name: Laval, country: CA}
    - {name: Laxou, country: FR}
    - {name: Le Blanc-Mesnil, country: FR}
    - {name: Le Bouscat, country: FR}
    - {name: Le Camas, country: FR}
    - {name: Le Cannet, country: FR}
    - {name: Le Chesnay, country: FR}
    - {name: Le Creusot, country: FR}
    - {name: Le François, aliases: [Le Francois], country: MQ}
    - {name: Le Gosier, country: GP}
    - {name: Le Grand-Quevilly, country: FR}
    - {name: Le Havre, country: FR}
    - {name: Le Kram, country: TN}
    - {name: Le Kremlin-Bicêtre, aliases: [Le Kremlin-Bicetre], country: FR}
    - {name: Le Lamentin, country: MQ}
    - {name: Le Mans, country: FR}
    - {name: Le Moule, country: GP}
    - {name: Le Mée-sur-Seine, aliases: [Le Mee-sur-Seine], country: FR}
    - {name: Le Pecq, country: FR}
    - {name: Le Perreux-sur-Marne, country: FR}
    - {name: Le Petit-Quevilly, country: FR}
    - {name: Le Plateau-Mont-Royal, country: CA}
    - {name: Le Plessis-Robinson, country: FR}
    - {name: Le Plessis-Trévise, aliases: [Le Plessis-Trevise], country: FR}
    - {name: Le Pontet, country: FR}
    - {name: Le Port, country: RE}
    - {name: Le Pré-Saint-Gervais, aliases: [Le Pre-Saint-Gervais], country: FR}
    - {name: Le Robert, country: MQ}
    - {name: Le Sud-Ouest, country: CA}
    - {name: Le Tampon, country: RE}
    - {name: Le Vieux-Longueuil, country: CA}
    - {name: Le Vésinet, aliases: [Le Vesinet], country: FR}
    - {name: Lebbeke, country: BE}
    - {name: Lede, country: BE}
    - {name: Leeds, country: GB}
    - {name: Leicester, country: GB}
    - {name: Leipzig, country: DE}
    - {name: Lekki, country: NG}
    - {name: Les Abymes, country: GP}
    - {name: Les Clayes-sous-Bois, country: FR}
    - {name: Les Herbiers, country: FR}
    - {name: Les Lilas, country: FR}
    - {name: Les Moulins, country: FR}
    - {name: Les Mureaux, country: FR}
    - {name: Les Olives, country: FR}
    - {name: Les Pavillons-sous-Bois, country: FR}
    - {name: Les Pennes-Mirabeau, country: FR}
    - {name: Les Sables-d'Olonne, country: FR}
    - {name: Les Ulis, country: FR}
    - {name: Leshan, country: CN}
    - {name: Lessines, country: BE}
    - {name: Lethbridge, country: CA}
    - {name: Leuven, country: BE}
    - {name: Levallois-Perret, country: FR}
    - {name: Lexington, country: US}
    - {name: Lexington-Fayette, country: US}
    - {name: León de los Aldama, aliases: [Leon de los Aldama], country: MX}
    - {name: Lhoka, country: CN}
    - {name: Lianshan, country: CN}
    - {name: Lianyungang, country: CN}
    - {name: Liaocheng, country: CN}
    - {name: Liaoyang, country: CN}
    - {name: Libertad, country: PH}
    - {name: Libourne, country: FR}
    - {name: Libreville, country: GA}
    - {name: Lichinga, country: MZ}
    - {name: Liege, country: BE}
    - {name: Likasi, country: CD}
    - {name: Lilongwe, country: MW}
    - {name: Lima, country: PE}
    - {name: Limay, country: FR}
    - {name: Limeil-Brévannes, aliases: [Limeil-Brevannes], country: FR}
    - {name: Limeira, country: BR}
    - {name: Limoges, country: FR}
    - {name: Lincang, country: CN}
    - {name: Linfen, country: CN}
    - {name: Lingolsheim, country: FR}
    - {name: Linqu, country: CN}
    - {name: Linxia Chengguanzhen, country: CN}
    - {name: Linyi, country: CN}
    - {name: Lipetsk, country: RU}
    - {name: Lisala, country: CD}
    - {name: Lisbonne, aliases: [Lisbon], country: PT}
    - {name: Lishui, country: CN}
    - {name: Lisieux, country: FR}
    - {name: Littau, country: CH}
    - {name: Liupanshui, country: CN}
    - {name: Liuzhou, country: CN}
    - {name: Liverpool, country: GB}
    - {name: Livry-Gargan, country: FR}
    - {name: Liévin, aliases: [Lievin], country: FR}
    - {name: Ljubljana, country: SI}
    - {name: Lobito, country: AO}
    - {name: Locarno, country: CH}
    - {name: Lochristi, country: BE}
    - {name: Lodja, country: CD}
    - {name: Logan City, country: AU}
    - {name: Lognes, country: FR}
    - {name: Loja, country: EC}
    - {name: Lokeren, country: BE}
    - {name: Lomme, country: FR}
    - {name: Lommel, country: BE}
    - {name: Lomé, aliases: [Lome], country: TG}
    - {name: Londrina, country: BR}
    - {name: Long Beach, country: US}
    - {name: Long Bien, country: VN}
    - {name: Long Xuyên, aliases: [Long Xuyen], country: VN}
    - {name: Longjumeau, country: FR}
    - {name: Longling County, country: CN}
    - {name: Longshan, country: CN}
    - {name: Longueuil, country: CA}
    - {name: Longyan, country: CN}
    - {name: Longyearbyen, country: SJ}
    - {name: Lons-le-Saunier, country: FR}
    - {name: Loos, country: FR}
    - {name: Lorient, country: FR}
    - {name: Lormont, country: FR}
    - {name: Los Angeles, country: US}
    - {name: Los Mochis, country: MX}
    - {name: Los Teques, country: VE}
    - {name: Lota, country: CL}
    - {name: Loudi, country: CN}
    - {name: Louga, country: SN}
    - {name: Louisville, country: US}
    - {name: Louvain-la-Neuve, country: BE}
    - {name: Louviers, country: FR}
    - {name: Lqoliaa, country: MA}
    - {name: Lu'an, country: CN}
    - {name: Luancheng, country: CN}
    - {name: Luanda, country: AO}
    - {name: Lubango, country: AO}
    - {name: Lublin, country: PL}
    - {name: Lubumbashi, country: CD}
    - {name: Lucknow, country: IN}
    - {name: Lucé, country: FR}
    - {name: Ludhiana, country: IN}
    - {name: Luena, country: AO}
    - {name: Lugano, country: CH}
    - {name: Luhansk, country: UA}
    - {name: Lunel, country: FR}
    - {name: Lunéville, aliases: [Luneville], country: FR}
    - {name: Luohe, country: CN}
    - {name: Luohu District, country: CN}
    - {name: Luoyang, country: CN}
    - {name: Lusaka, country: ZM}
    - {name: Luxor, country: EG}
    - {name: Luzern, country: CH}
    - {name: Luzhou, country: CN}
    - {name: Lviv, country: UA}
    - {name: Lévis, aliases: [Levis], country: CA}
    - {name: Lüliang, aliases: [Luliang], country: CN}
    - {name: M'Sila, country: DZ}
    - {name: Ma'anshan, country: CN}
    - {name: Maaseik, country: BE}
    - {name: Maasmechelen, country: BE}
    - {name: Macapá, aliases: [Macapa], country: BR}
    - {name: Macassar, aliases: [Makassar], country: ID}
    - {name: Maceió, aliases: [Maceio], country: BR}
    - {name: Machala, country: EC}
    - {name: Machida, country: JP}
    - {name: Madeleine, aliases: [La Madeleine], country: FR}
    - {name: Madinah, country: SA}
    - {name: Madurai, country: IN}
    - {name: Madīnat an Naşr, aliases: [Madinat an Nasr], country: EG}
    - {name: Maebashi, country: JP}
    - {name: Maghnia, country: DZ}
    - {name: Magnitogorsk, country: RU}
    - {name: Mahajanga, country: MG}
    - {name: Maheshtala, country: IN}
    - {name: Mahilyow, country: BY}
    - {name: Maianga, country: AO}
    - {name: Maiduguri, country: NG}
    - {name: Maipú, aliases: [Maipu], country: CL}
    - {name: Maisons-Alfort, country: FR}
    - {name: Maisons-Laffitte, country: FR}
    - {name: Majuro, country: MH}
    - {name: Makati City, country: PH}
    - {name: Makhachkala, country: RU}
    - {name: Makiyivka, country: UA}
    - {name: Makkah, country: SA}
    - {name: Makurdi, country: NG}
    - {name: Malabon, country: PH}
    - {name: Malacca, country: MY}
    - {name: Malakoff, country: FR}
    - {name: Malang, country: ID}
    - {name: Malanje, country: AO}
    - {name: Malatya, country: TR}
    - {name: Maldegem, country: BE}
    - {name: Male, country: MV}
    - {name: Malegaon, country: IN}
    - {name: Malingao, country: PH}
    - {name: Malir Cantonment, country: PK}
    - {name: Malmö, aliases: [Malmo], country: SE}
    - {name: Malolos, country: PH}
    - {name: Maltepe, country: TR}
    - {name: Mamoudzou, country: YT}
    - {name: Man, country: CI}
    - {name: Man'gyŏngdae-ri, aliases: [Man'gyongdae-ri], country: KP}
    - {name: Manado, country: ID}
    - {name: Managua, country: NI}
    - {name: Manama, country: BH}
    - {name: Manaus, aliases: [Manaos], country: BR}
    - {name: Manchester, country: GB}
    - {name: Mandalay, country: MM}
    - {name: Mandaluyong, country: PH}
    - {name: Mandaluyong City, country: PH}
    - {name: Mandaue City, country: PH}
    - {name: Mandelieu-la-Napoule, country: FR}
    - {name: Mangaluru, country: IN}
    - {name: Manille, aliases: [Manila], country: PH}
    - {name: Manizales, country: CO}
    - {name: Mannheim, country: DE}
    - {name: Manono, country: CD}
    - {name: Manosque, country: FR}
    - {name: Mansilingan, country: PH}
    - {name: Manta, country: EC}
    - {name: Mantampay, country: PH}
    - {name: Mantes-la-Jolie, country: FR}
    - {name: Mantes-la-Ville, country: FR}
    - {name: Manukau City, country: NZ}
    - {name: Maoming, country: CN}
    - {name: Maple Ridge, country: CA}
    - {name: Maputo, country: MZ}
    - {name: Mar del Plata, country: AR}
    - {name: Maracaibo, country: VE}
    - {name: Maracay, country: VE}
    - {name: Maradi, country: NE}
    - {name: Marawi City, country: PH}
    - {name: Marche-en-Famenne, country: BE}
    - {name: Marchienne-au-Pont, country: BE}
    - {name: Marcinelle, country: BE}
    - {name: Marcory, country: CI}
    - {name: Marcq-en-Barœul, country: FR}
    - {name: Mardan, country: PK}
    - {name: Marg‘ilon, country: UZ}
    - {name: Mariakerke, country: BE}
    - {name: Mariehamn, country: AX}
    - {name: Marienthal, country: DE}
    - {name: Marignane, country: FR}
    - {name: Marigot, country: MF}
    - {name: Marikina City, country: PH}
    - {name: Maringá, aliases: [Maringa], country: BR}
    - {name: Markham, country: CA}
    - {name: Marly-le-Roi, country: FR}
    - {name: Marmande, country: FR}
    - {name: Marne La Vallée, aliases: [Marne La Vallee], country: FR}
    - {name: Maroua, country: CM}
    - {name: Martigny-Ville, country: CH}
    - {name: Martigues, country: FR}
    - {name: Marāgheh, aliases: [Maragheh], country: IR}
    - {name: Masan, country: KR}
    - {name: Mascara, country: DZ}
    - {name: Mascate, aliases: [Muscat], country: OM}
    - {name: Maseru, country: LS}
    - {name: Mashhad, country: IR}
    - {name: Masina, country: CD}
    - {name: Massy, country: FR}
    - {name: Matadi, country: CD}
    - {name: Mataram, country: ID}
    - {name: Mathura, country: IN}
    - {name: Matola, country: MZ}
    - {name: Matoury, country: GF}
    - {name: Matsudo, country: JP}
    - {name: Matsuyama, country: JP}
    - {name: Maturín, aliases: [Maturin], country: VE}
    - {name: Maubeuge, country: FR}
    - {name: Mauguio, country: FR}
    - {name: Maurepas, country: FR}
    - {name: Mauá, aliases: [Maua], country: BR}
    - {name: Mawlamyine, country: MM}
    - {name: Mazargues, country: FR}
    - {name: Mazatlán, aliases: [Mazatlan], country: MX}
    - {name: Mazār-e Sharīf, aliases: [Mazar-e Sharif], country: AF}
    - {name: Mbabane, country: SZ}
    - {name: Mbaké, aliases: [Mbake], country: SN}
    - {name: Mbalmayo, country: CM}
    - {name: Mbandaka, country: CD}
    - {name: Mbanza-Ngungu, country: CD}
    - {name: Mbeya, country: TZ}
    - {name: Mbour, country: SN}
    - {name: Mbuji-Mayi, country: CD}
    - {name: Meads, country: US}
    - {name: Meaux, country: FR}
    - {name: Mechelen, country: BE}
    - {name: Mechelen-aan-de-Maas, country: BE}
    - {name: Medan, country: ID}
    - {name: Medellin, aliases: [Medellín], country: CO}
    - {name: Meerut, country: IN}
    - {name: Meguro, country: JP}
    - {name: Meise, country: BE}
    - {name: Meishan, country: CN}
    - {name: Meizhou, country: CN}
    - {name: Mek'ele, country: ET}
    - {name: Meknes, country: MA}
    - {name: Melbourne, country: AU}
    - {name: Melun, country: FR}
    - {name: Memphis, country: US}
    - {name: Menen, country: BE}
    - {name: Mengzi, country: CN}
    - {name: Menongue, country: AO}
    - {name: Mercedes, country: AR}
    - {name: Mercier–Hochelaga-Maisonneuve, country: CA}
    - {name: Merelbeke, country: BE}
    - {name: Merkezefendi, country: TR}
    - {name: Merksem, country: BE}
    - {name: Merlo, country: AR}
    - {name: Mersin, country: TR}
    - {name: Mesa, country: US}
    - {name: Messaad, country: DZ}
    - {name: Metz, country: FR}
    - {name: Meudon, country: FR}
    - {name: Mexicali, country: MX}
    - {name: Mexico City, country: MX}
    - {name: Meylan, country: FR}
    - {name: Meyrin, country: CH}
    - {name: Meyzieu, country: FR}
    - {name: Miami, country: US}
    - {name: Mianyang, country: CN}
    - {name: Middelkerke, country: BE}
    - {name: Miguel Hidalgo, country: MX}
    - {name: Millau, country: FR}
    - {name: Milton Keynes, country: GB}
    - {name: Milwaukee, country: US}
    - {name: Minato, country: JP}
    - {name: Minato City, country: JP}
    - {name: Mingora, country: PK}
    - {name: Minhang, country: CN}
    - {name: Minneapolis, country: US}
    - {name: Minsk, country: BY}
    - {name: Minya, country: EG}
    - {name: Miramas, country: FR}
    - {name: Mirpur Khas, country: PK}
    - {name: Mirpur Model Thana, country: BD}
    - {name: Misratah, country: LY}
    - {name: Mississauga, country: CA}
    - {name: Mito, country: JP}
    - {name: Mitry-Mory, country: FR}
    - {name: Mixco, country: GT}
    - {name: Miyazaki, country: JP}
    - {name: Moanda, country: CD}
    - {name: Mocoa, country: CO}
    - {name: Mogadiscio, aliases: [Mogadishu], country: SO}
    - {name: Mogi das Cruzes, country: BR}
    - {name: Mohammadpur, country: BD}
    - {name: Mohammedia, country: MA}
    - {name: Moissy-Cramayel, country: FR}
    - {name: Mokpo, country: KR}
    - {name: Molenbeek-Saint-Jean, country: BE}
    - {name: Mombasa, country: KE}
    - {name: Monastir, country: TN}
    - {name: Moncton, country: CA}
    - {name: Monrovia, country: LR}
    - {name: Mons, country: BE}
    - {name: Mons-en-Barœul, country: FR}
    - {name: Mont-Dore, country: NC}
    - {name: Mont-Saint-Aignan, country: FR}
    - {name: Mont-de-Marsan, country: FR}
    - {name: Montargis, country: FR}
    - {name: Montauban, country: FR}
    - {name: Montbrison, country: FR}
    - {name: Montbéliard, aliases: [Montbeliard], country: FR}
    - {name: Montceau-les-Mines, country: FR}
    - {name: Montereau-Fault-Yonne, country: FR}
    - {name: Monterrey, country: MX}
    - {name: Montería, aliases: [Monteria], country: CO}
    - {name: Montes Claros, country: BR}
    - {name: Montesson, country: FR}
    - {name: Montevideo, country: UY}
    - {name: Montfermeil, country: FR}
    - {name: Montgeron, country: FR}
    - {name: Monthey, country: CH}
    - {name: Montignies-sur-Sambre, country: BE}
    - {name: Montigny-le-Bretonneux, country: FR}
    - {name: Montigny-lès-Cormeilles, aliases: [Montigny-les-Cormeilles], country: FR}
    - {name: Montigny-lès-Metz, aliases: [Montigny-les-Metz], country: FR}
    - {name: Montivilliers, country: FR}
    - {name: Montluçon, aliases: [Montlucon], country: FR}
    - {name: Montmorency, country: FR}
    - {name: Montreuil, country: FR}
    - {name: Montreux, country: CH}
    - {name: Montrouge, country: FR}
    - {name: Montréal-Nord, aliases: [Montreal-Nord], country: CA}
    - {name: Montélimar, aliases: [Montelimar], country: FR}
    - {name: Mopti, country: ML}
    - {name: Morelia, country: MX}
    - {name: Morges, country: CH}
    - {name: Morioka, country: JP}
    - {name: Morlaix, country: FR}
    - {name: Morlanwelz-Mariemont, country: BE}
    - {name: Morogoro, country: TZ}
    - {name: Moroni, country: KM}
    - {name: Morsang-sur-Orge, country: FR}
    - {name: Mortsel, country: BE}
    - {name: Morādābād, aliases: [Moradabad], country: IN}
    - {name: Mossamedes, country: AO}
    - {name: Mossoró, aliases: [Mossoro], country: BR}
    - {name: Mostaganem, country: DZ}
    - {name: Mougins, country: FR}
    - {name: Mouscron, country: BE}
    - {name: Msaken, country: TN}
    - {name: Muar, country: MY}
    - {name: Mudanjiang, country: CN}
    - {name: Mueang Nonthaburi, country: TH}
    - {name: Mukalla, country: YE}
    - {name: Mukim Pulai, country: MY}
    - {name: Mulenvos, country: AO}
    - {name: Mulhouse, country: FR}
    - {name: Mulongo, country: CD}
    - {name: Multan, country: PK}
    - {name: Mulugu, country: IN}
    - {name: Muntinlupa, country: PH}
    - {name: Muratpaşa, aliases: [Muratpasa], country: TR}
    - {name: Murcia, country: ES}
    - {name: Muridke, country: PK}
    - {name: Murmansk, country: RU}
    - {name: Muttenz, country: CH}
    - {name: Muzaffarnagar, country: IN}
    - {name: Muzaffarpur, country: IN}
    - {name: Muzaffarābād, aliases: [Muzaffarabad], country: PK}
    - {name: Mwanza, country: TZ}
    - {name: Mweka, country: CD}
    - {name: Mwene, country: CD}
    - {name: Mwene-Ditu, country: CD}
    - {name: Mykolayiv, country: UA}
    - {name: Mysuru, country: IN}
    - {name: Málaga, country: ES}
    - {name: Mâcon, aliases: [Macon], country: FR}
    - {name: Médéa, aliases: [Medea], country: DZ}
    - {name: Mérida, aliases: [Merida], country: MX}
    - {name: Mérignac, aliases: [Merignac], country: FR}
    - {name: Mönchengladbach, aliases: [Monchengladbach], country: DE}
    - {name: Münster, aliases: [Munster], country: DE}
    - {name: Mỹ Tho, aliases: [My Tho], country: VN}
    - {name: N'Djamena, country: TD}
    - {name: Naberezhnyye Chelny, country: RU}
    - {name: Nador, country: MA}
    - {name: Nagano, country: JP}
    - {name: Nagaoka, country: JP}
    - {name: Nagar Naluākot, aliases: [Nagar Naluakot], country: BD}
    - {name: Nagasaki, country: JP}
    - {name: Nagoya, country: JP}
    - {name: Nagpur, country: IN}
    - {name: Naha, country: JP}
    - {name: Naihāti, aliases: [Naihati], country: IN}
    - {name: Nairobi, country: KE}
    - {name: Najaf, country: IQ}
    - {name: Najafgarh, country: IN}
    - {name: Najrān, aliases: [Najran], country: SA}
    - {name: Nakano, country: JP}
    - {name: Nakuru, country: KE}
    - {name: Nam Định, aliases: [Nam Đinh], country: VN}
    - {name: Namangan, country: UZ}
    - {name: Namp'o, country: KP}
    - {name: Nampula, country: MZ}
    - {name: Namur, country: BE}
    - {name: Nanaimo, country: CA}
    - {name: Nanchang, country: CN}
    - {name: Nanchong, country: CN}
    - {name: Nanded, country: IN}
    - {name: Nanjing, country: CN}
    - {name: Nanning, country: CN}
    - {name: Nanping, country: CN}
    - {name: Nanqiao, country: CN}
    - {name: Nansana, country: UG}
    - {name: Nanterre, country: FR}
    - {name: Nantong, country: CN}
    - {name: Nanyang, country: CN}
    - {name: Nara-shi, country: JP}
    - {name: Narathiwat, country: TH}
    - {name: Narbonne, country: FR}
    - {name: Narela, country: IN}
    - {name: Narsingdi, country: BD}
    - {name: Nashik, country: IN}
    - {name: Nashville, country: US}
    - {name: Nasiriyah, country: IQ}
    - {name: Nassau, country: BS}
    - {name: Natore, country: BD}
    - {name: Naucalpan de Juárez, aliases: [Naucalpan de Juarez], country: MX}
    - {name: Navi Mumbai, country: IN}
    - {name: Nawabshah, country: PK}
    - {name: Nay Pyi Taw, country: MM}
    - {name: Nazrēt, aliases: [Nazret], country: ET}
    - {name: Ndola, country: ZM}
    - {name: Neerpelt, country: BE}
    - {name: Neihu, country: TW}
    - {name: Neijiang, country: CN}
    - {name: Neiva, country: CO}
    - {name: Nellore, country: IN}
    - {name: Nepean, country: CA}
    - {name: Neuchâtel, aliases: [Neuchatel], country: CH}
    - {name: Neuilly-Plaisance, country: FR}
    - {name: Neuilly-sur-Marne, country: FR}
    - {name: Neuilly-sur-Seine, country: FR}
    - {name: Nevers, country: FR}
    - {name: New Cairo, country: EG}
    - {name: New Delhi, country: IN}
    - {name: New Kingston, country: JM}
    - {name: New Orleans, country: US}
    - {name: New Plymouth, country: NZ}
    - {name: New South Memphis, country: US}
    - {name: New Taipei City, country: TW}
    - {name: New Territories, country: HK}
    - {name: Newark, country: US}
    - {name: Newcastle, country: AU}
    - {name: Newcastle upon Tyne, country: GB}
    - {name: Newmarket, country: CA}
    - {name: Ngaoundéré, aliases: [Ngaoundere], country: CM}
    - {name: Nghi Sơn, aliases: [Nghi Son], country: VN}
    - {name: Nha Trang, country: VN}
    - {name: Niagara Falls, country: CA}
    - {name: Niamey, country: NE}
    - {name: Nianbo, country: CN}
    - {name: Nicolás Romero, aliases: [Nicolas Romero], country: MX}
    - {name: Nicosie, aliases: [Nicosia], country: CY}
    - {name: Niigata, country: JP}
    - {name: Nijlen, country: BE}
    - {name: Nilüfer, aliases: [Nilufer], country: TR}
    - {name: Ningbo, country: CN}
    - {name: Ningde, country: CN}
    - {name: Ninove, country: BE}
    - {name: Niort, country: FR}
    - {name: Nishinomiya, country: JP}
    - {name: Niterói, aliases: [Niteroi], country: BR}
    - {name: Nizhniy Novgorod, country: RU}
    - {name: Nizhny Tagil, country: RU}
    - {name: Nizāmābād, aliases: [Nizamabad], country: IN}
    - {name: Niš, aliases: [Nis], country: RS}
    - {name: Nkongsamba, country: CM}
    - {name: Nogales, country: MX}
    - {name: Nogent-sur-Marne, country: FR}
    - {name: Nogent-sur-Oise, country: FR}
    - {name: Noida, country: IN}
    - {name: Noisiel, country: FR}
    - {name: Noisy-le-Grand, country: FR}
    - {name: Noisy-le-Sec, country: FR}
    - {name: North Shore, country: NZ}
    - {name: North Vancouver, country: CA}
    - {name: Nottingham, country: GB}
    - {name: Nouakchott, country: MR}
    - {name: Nouméa, aliases: [Noumea], country: NC}
    - {name: Nova Iguaçu, aliases: [Nova Iguacu], country: BR}
    - {name: Nova Vida, country: AO}
    - {name: Novo Hamburgo, country: BR}
    - {name: Novokuznetsk, country: RU}
    - {name: Novossibirsk, aliases: [Novosibirsk], country: RU}
    - {name: Nowrangapur, country: IN}
    - {name: Noyon, country: FR}
    - {name: Nuevo Laredo, country: MX}
    - {name: Nukus, country: UZ}
    - {name: Nuuk, country: GL}
    - {name: Nyala, country: SD}
    - {name: Nyon, country: CH}
    - {name: Nîmes, aliases: [Nimes], country: FR}
    - {name: Oakland, country: US}
    - {name: Oakville, country: CA}
    - {name: Oaxaca, country: MX}
    - {name: Obalende, country: NG}
    - {name: Octeville, country: FR}
    - {name: Odesa, country: UA}
    - {name: Ogbomoso, country: NG}
    - {name: Oita, aliases: [Ōita], country: JP}
    - {name: Ojo de Agua, country: MX}
    - {name: Okara, country: PK}
    - {name: Okayama, country: JP}
    - {name: Okazaki, country: JP}
    - {name: Okene, country: NG}
    - {name: Oklahoma City, country: US}
    - {name: Olinda, country: BR}
    - {name: Olivet, country: FR}
    - {name: Olten, country: CH}
    - {name: Omaha, country: US}
    - {name: Omdurman, country: SD}
    - {name: Omsk, country: RU}
    - {name: Ondo, country: NG}
    - {name: Onex, country: CH}
    - {name: Onitsha, country: NG}
    - {name: Oostkamp, country: BE}
    - {name: Opfikon, country: CH}
    - {name: Oranjestad, country: AW}
    - {name: Ordos, country: CN}
    - {name: Orenburg, country: RU}
    - {name: Orlando, country: US}
    - {name: Orléans, aliases: [Orleans], country: CA}
    - {name: Orsay, country: FR}
    - {name: Orvault, country: FR}
    - {name: Orël, country: RU}
    - {name: Orūmīyeh, aliases: [Orumiyeh], country: IR}
    - {name: Osaka, country: JP}
    - {name: Osasco, country: BR}
    - {name: Osh, country: KG}
    - {name: Oshawa, country: CA}
    - {name: Oslo, country: 'NO'}
    - {name: Osny, country: FR}
    - {name: Osogbo, country: NG}
    - {name: Ostend, country: BE}
    - {name: Ostrava, country: CZ}
    - {name: Ottawa, country: CA}
    - {name: Ottawa South, country: CA}
    - {name: Ouagadougou, country: BF}
    - {name: Ouahigouya, country: BF}
    - {name: Ouargla, country: DZ}
    - {name: Oudenaarde, country: BE}
    - {name: Oued Zem, country: MA}
    - {name: Ouislane, country: MA}
    - {name: Oujda, country: MA}
    - {name: Oulad Teïma, aliases: [Oulad Teima], country: MA}
    - {name: Oulan-Bator, aliases: [Ulan Bator], country: MN}
    - {name: Oulianovsk, aliases: [Ulyanovsk], country: RU}
    - {name: Oullins, country: FR}
    - {name: Oupeye, country: BE}
    - {name: Outreau, country: FR}
    - {name: Overijse, country: BE}
    - {name: Owendo, country: GA}
    - {name: Owerri, country: NG}
    - {name: Owo, country: NG}
    - {name: Oyo, country: NG}
    - {name: Oyonnax, country: FR}
    - {name: Ozoir-la-Ferrière, aliases: [Ozoir-la-Ferriere], country: FR}
    - {name: Pachuca de Soto, country: MX}
    - {name: Padang, country: ID}
    - {name: Pago Pago, country: AS}
    - {name: Palaiseau, country: FR}
    - {name: Palangkaraya, country: ID}
    - {name: Palembang, country: ID}
    - {name: Palermo, country: IT}
    - {name: Palikir, country: FM}
    - {name: Pallabi, country: BD}
    - {name: Palmira, country: CO}
    - {name: Palu, country: ID}
    - {name: Pamiers, country: FR}
    - {name: Panipat, country: IN}
    - {name: Panjin, country: CN}
    - {name: Panshan, country: CN}
    - {name: Panzhihua, country: CN}
    - {name: Papeete, country: PF}
    - {name: Parakou, country: BJ}
    - {name: Paramaribo, country: SR}
    - {name: Paranaque City, country: PH}
    - {name: Parauapebas, country: BR}
    - {name: Parbhani, country: IN}
    - {name: Parnamirim, country: BR}
    - {name: Pasadena, country: US}
    - {name: Pasarkemis, country: ID}
    - {name: Pasay, country: PH}
    - {name: Pasig City, country: PH}
    - {name: Pasir Gudang, country: MY}
    - {name: Pasto, country: CO}
    - {name: Patiāla, aliases: [Patiala], country: IN}
    - {name: Patna, country: IN}
    - {name: Pau, country: FR}
    - {name: Paulista, country: BR}
    - {name: Pavlodar, country: KZ}
    - {name: Peer, country: BE}
    - {name: Pekalongan, country: ID}
    - {name: Pekanbaru, country: ID}
    - {name: Pelentong, country: MY}
    - {name: Pematangsiantar, country: ID}
    - {name: Pengze, country: CN}
    - {name: Penza, country: RU}
    - {name: Percut, country: ID}
    - {name: Perm, country: RU}
    - {name: Perpignan, country: FR}
    - {name: Perth, country: AU}
    - {name: Pertuis, country: FR}
    - {name: Peshawar, country: PK}
    - {name: Pessac, country: FR}
    - {name: Pest, country: HU}
    - {name: Petaling Jaya, country: MY}
    - {name: Petare, country: VE}
    - {name: Petaẖ Tiqva, aliases: [Petah Tiqva], country: IL}
    - {name: Peterborough, country: CA}
    - {name: Petit-Bourg, country: GP}
    - {name: Petrolina, country: BR}
    - {name: Petrozavodsk, country: RU}
    - {name: Petrópolis, aliases: [Petropolis], country: BR}
    - {name: Philipsburg, country: SX}
    - {name: Phnom Penh, country: KH}
    - {name: Phoenix, country: US}
    - {name: Phu Quoc, country: VN}
    - {name: Phú Mỹ, aliases: [Phu My], country: VN}
    - {name: Pickering, country: CA}
    - {name: Picpus, country: FR}
    - {name: Pierrefitte-sur-Seine, country: FR}
    - {name: Pietermaritzburg, country: ZA}
    - {name: Pikine, country: SN}
    - {name: Pila, country: PH}
    - {name: Pimpri, country: IN}
    - {name: Pimpri-Chinchwad, country: IN}
    - {name: Pindi Bhattian, country: PK}
    - {name: Pingdingshan, country: CN}
    - {name: Pingdu, country: CN}
    - {name: Pingliang, country: CN}
    - {name: Pingxiang, country: CN}
    - {name: Piracicaba, country: BR}
    - {name: Piton Saint-Leu, country: RE}
    - {name: Pittsburgh, country: US}
    - {name: Piura, country: PE}
    - {name: Pizhou, country: CN}
    - {name: Plaine du Var, country: FR}
    - {name: Plaisance-du-Touch, country: FR}
    - {name: Plano, country: US}
    - {name: Ploemeur, country: FR}
    - {name: Plovdiv, country: BG}
    - {name: Plymouth, country: GB}
    - {name: Podgorica, country: ME}
    - {name: Pohang, country: KR}
    - {name: Pointe-Noire, country: CG}
    - {name: Pointe-à-Pitre, aliases: [Pointe-a-Pitre], country: GP}
    - {name: Poissy, country: FR}
    - {name: Poitiers, country: FR}
    - {name: Pokhara, country: NP}
    - {name: Polokwane, country: ZA}
    - {name: Poltava, country: UA}
    - {name: Pont-à-Celles, aliases: [Pont-a-Celles], country: BE}
    - {name: Pont-à-Mousson, aliases: [Pont-a-Mousson], country: FR}
    - {name: Ponta Grossa, country: BR}
    - {name: Pontarlier, country: FR}
    - {name: Pontault-Combault, country: FR}
    - {name: Pontianak, country: ID}
    - {name: Pontivy, country: FR}
    - {name: Pontoise, country: FR}
    - {name: Popayán, aliases: [Popayan], country: CO}
    - {name: Poperinge, country: BE}
    - {name: Port Harcourt, country: NG}
    - {name: Port Louis, country: MU}
    - {name: Port Moresby, country: PG}
    - {name: Port Said, country: EG}
    - {name: Port Sudan, country: SD}
    - {name: Port of Spain, country: TT}
    - {name: Port-Gentil, country: GA}
    - {name: Port-au-Prince, country: HT}
    - {name: Port-aux-Français, aliases: [Port-aux-Francais], country: TF}
    - {name: Port-de-Bouc, country: FR}
    - {name: Port-de-Paix, country: HT}
    - {name: Porte Saint-Denis, country: FR}
    - {name: Porte Saint-Martin, country: FR}
    - {name: Portland, country: US}
    - {name: Porto Alegre, country: BR}
    - {name: Porto Velho, country: BR}
    - {name: Porto-Novo, country: BJ}
    - {name: Portoviejo, country: EC}
    - {name: Pouytenga, country: BF}
    - {name: Poznań, aliases: [Poznan], country: PL}
    - {name: Prague, country: CZ}
    - {name: Praia, country: CV}
    - {name: Praia Grande, country: BR}
    - {name: Pravyi Bereh, country: UA}
    - {name: Prayagraj, country: IN}
    - {name: Pretoria, country: ZA}
    - {name: Pristina, country: XK}
    - {name: Pu'er, country: CN}
    - {name: Pucallpa, country: PE}
    - {name: Puchong, country: MY}
    - {name: Pudong, country: CN}
    - {name: Puducherry, country: IN}
    - {name: Puebla, country: MX}
    - {name: Puente Alto, country: CL}
    - {name: Puerto La Cruz, country: VE}
    - {name: Pully, country: CH}
    - {name: Punaauia, country: PF}
    - {name: Pune, country: IN}
    - {name: Puning, country: CN}
    - {name: Punāsa, aliases: [Punasa], country: IN}
    - {name: Purnia, country: IN}
    - {name: Puteaux, country: FR}
    - {name: Putian, country: CN}
    - {name: Putte, country: BE}
    - {name: Putuo, country: CN}
    - {name: Puurs, country: BE}
    - {name: Puxi, country: CN}
    - {name: Puy-en-Velay, aliases: [Le Puy-en-Velay], country: FR}
    - {name: Puyang, country: CN}
    - {name: Pyeongtaek, country: KR}
    - {name: Pyongyang, country: KP}
    - {name: Périgueux, aliases: [Perigueux], country: FR}
    - {name: Péruwelz, aliases: [Peruwelz], country: BE}
    - {name: Pétionville, aliases: [Petionville], country: HT}
    - {name: Pānihāti, aliases: [Panihati], country: IN}
    - {name: Pātan, aliases: [Patan], country: NP}
    - {name: Qarchak, country: IR}
    - {name: Qarshi, country: UZ}
    - {name: Qazvin, country: IR}
    - {name: Qibao, country: CN}
    - {name: Qina, country: EG}
    - {name: Qingdao, country: CN}
    - {name: Qingpu, country: CN}
    - {name: Qingyang, country: CN}
    - {name: Qingyuan, country: CN}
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
    - {name: Queens, country: US}
    - {name: Quelimane, country: MZ}
    - {name: Quetta, country: PK}
    - {name: Quezon City, country: PH}
    - {name: Qui Nhon, country: VN}
    - {name: Quilmes, country: AR}
    - {name: Quimper, country: FR}
    - {name: Quinze-Vingts, country: FR}
    - {name: Quito, country: EC}
    - {name: Qujing, country: CN}
    - {name: Quzhou, country: CN}
    - {name: Quảng Ngãi, aliases: [Quang Ngai], country: VN}
    - {name: Quận Mười, aliases: [Quan Muoi], country: VN}
    - {name: Quận Mười Một, aliases: [Quan Muoi Mot], country: VN}
    - {name: Quận Sáu, aliases: [Quan Sau], country: VN}
    - {name: Ra's Bayrūt, aliases: [Ra's Bayrut], country: LB}
    - {name: Rabat, country: MA}
    - {name: Rahim Yar Khan, country: PK}
    - {name: Raipur, country: IN}
    - {name: Rajamahendravaram, country: IN}
    - {name: Rajpur Sonarpur, country: IN}
    - {name: Rajshahi, country: BD}
    - {name: Rambouillet, country: FR}
    - {name: Ramiros, country: AO}
    - {name: Ranchi, country: IN}
    - {name: Randburg, country: ZA}
    - {name: Rangpur, country: BD}
    - {name: Ranst, country: BE}
    - {name: Rapperswil, country: CH}
    - {name: Raqqa, aliases: [Ar Raqqah], country: SY}
    - {name: Ras Al Khaimah, country: AE}
    - {name: Rasapūdipalem, aliases: [Rasapudipalem], country: IN}
    - {name: Rasht, country: IR}
    - {name: Ratlām, aliases: [Ratlam], country: IN}
    - {name: Rawalpindi, country: PK}
    - {name: Reading, country: GB}
    - {name: Recife, country: BR}
    - {name: Red Deer, country: CA}
    - {name: Reims, country: FR}
    - {name: Reinach, country: CH}
    - {name: Relizane, country: DZ}
    - {name: Renens, country: CH}
    - {name: Reno, country: US}
    - {name: Repentigny, country: CA}
    - {name: Resistencia, country: AR}
    - {name: Reykjavík, aliases: [Reykjavik], country: IS}
    - {name: Reynosa, country: MX}
    - {name: Rezé, aliases: [Reze], country: FR}
    - {name: Rialto, country: US}
    - {name: Ribeirão Preto, aliases: [Ribeirao Preto], country: BR}
    - {name: Ribeirão das Neves, aliases: [Ribeirao das Neves], country: BR}
    - {name: Richards Bay, country: ZA}
    - {name: Richmond Hill, country: CA}
    - {name: Riehen, country: CH}
    - {name: Riemst, country: BE}
    - {name: Riga, country: LV}
    - {name: Rillieux-la-Pape, country: FR}
    - {name: Rio Branco, country: BR}
    - {name: Rio de Janeiro, country: BR}
    - {name: Riobamba, country: EC}
    - {name: Riom, country: FR}
    - {name: Ris-Orangis, country: FR}
    - {name: Rishon LeTsiyyon, country: IL}
    - {name: Riverside, country: US}
    - {name: Rivière-des-Prairies–Pointe-aux-Trembles, aliases: [Riviere-des-Prairies–Pointe-aux-Trembles], country: CA}
    - {name: Rivoli, country: IT}
    - {name: Rixensart, country: BE}
    - {name: Rizhao, country: CN}
    - {name: Road Town, country: VG}
    - {name: Rochefort, country: FR}
    - {name: Roeselare, country: BE}
    - {name: Rohini, country: IN}
    - {name: Rohtak, country: IN}
    - {name: Roissy-en-Brie, country: FR}
    - {name: Romainville, country: FR}
    - {name: Romans-sur-Isère, aliases: [Romans-sur-Isere], country: FR}
    - {name: Rome, country: IT}
    - {name: Romorantin-Lanthenay, country: FR}
    - {name: Ronchin, country: FR}
    - {name: Rondonópolis, aliases: [Rondonopolis], country: BR}
    - {name: Ronse, country: BE}
    - {name: Roodepoort, country: ZA}
    - {name: Roseau, country: DM}
    - {name: Rosemont–La Petite-Patrie, country: CA}
    - {name: Rosny-sous-Bois, country: FR}
    - {name: Rostov-sur-le-Don, aliases: [Rostov-on-Don], country: RU}
    - {name: Rotselaar, country: BE}
    - {name: Rotterdam, country: NL}
    - {name: Roubaix, country: FR}
    - {name: Rouen, country: FR}
    - {name: Rouiba, country: DZ}
    - {name: Rouissat, country: DZ}
    - {name: Rourkela, country: IN}
    - {name: Royan, country: FR}
    - {name: Rueil-Malmaison, country: FR}
    - {name: Rufisque, country: SN}
    - {name: Rufisque est, country: SN}
    - {name: Rugao, country: CN}
    - {name: Rui'an, country: CN}
    - {name: Ruiru, country: KE}
    - {name: Russeifa, country: JO}
    - {name: Rustenburg, country: ZA}
    - {name: Rutshuru, country: CD}
    - {name: Ryazan', country: RU}
    - {name: Rémire-Montjoly, aliases: [Remire-Montjoly], country: GF}
    - {name: Rājkot, aliases: [Rajkot], country: IN}
    - {name: Rāmgundam, aliases: [Ramgundam], country: IN}
    - {name: Rāmpur, aliases: [Rampur], country: IN}
    - {name: Rānipet, aliases: [Ranipet], country: IN}
    - {name: Rạch Giá, aliases: [Rach Gia], country: VN}
    - {name: Saaba, country: BF}
    - {name: Saanich, country: CA}
    - {name: Sacomã, aliases: [Sacoma], country: BR}
    - {name: Sacramento, country: US}
    - {name: Saddiqabad, country: PK}
    - {name: Sadr City, country: IQ}
    - {name: Safi, country: MA}
    - {name: Sagamihara, country: JP}
    - {name: Saguenay, country: CA}
    - {name: Sahiwal, country: PK}
    - {name: Sahāranpur, aliases: [Saharanpur], country: IN}
    - {name: Saint Helier, country: JE}
    - {name: Saint Paul, country: US}
    - {name: Saint-Amand-les-Eaux, country: FR}
    - {name: Saint-Ambroise, country: FR}
    - {name: Saint-André, aliases: [Saint-Andre], country: RE}
    - {name: Saint-Avertin, country: FR}
    - {name: Saint-Avold, country: FR}
    - {name: Saint-Barthélémy, aliases: [Saint-Barthelemy], country: FR}
    - {name: Saint-Benoît, aliases: [Saint-Benoit], country: RE}
    - {name: Saint-Brieuc, country: FR}
    - {name: Saint-Chamond, country: FR}
    - {name: Saint-Cloud, country: FR}
    - {name: Saint-Cyr-l'École, aliases: [Saint-Cyr-l'Ecole], country: FR}
    - {name: Saint-Cyr-sur-Loire, country: FR}
    - {name: Saint-Dizier, country: FR}
    - {name: Saint-Dié-des-Vosges, aliases: [Saint-Die-des-Vosges], country: FR}
    - {name: Saint-Fons, country: FR}
    - {name: Saint-Genis-Laval, country: FR}
    - {name: Saint-Germain-en-Laye, country: FR}
    - {name: Saint-Ghislain, country: BE}
    - {name: Saint-Gilles, country: BE}
    - {name: Saint-Gratien, country: FR}
    - {name: Saint-Herblain, country: FR}
    - {name: Saint-Hubert, country: CA}
    - {name: Saint-Jean de Terre-Neuve, aliases: [St. John's], country: CA}
    - {name: Saint-Jean-de-Braye, country: FR}
    - {name: Saint-Jean-de-la-Ruelle, country: FR}
    - {name: Saint-Jean-sur-Richelieu, country: CA}
    - {name: Saint-Joseph, country: RE}
    - {name: Saint-Josse-ten-Noode, country: BE}
    - {name: Saint-Laurent, country: CA}
    - {name: Saint-Laurent-du-Maroni, country: GF}
    - {name: Saint-Laurent-du-Var, country: FR}
    - {name: Saint-Lazare, country: CA}
    - {name: Saint-Leu, country: RE}
    - {name: Saint-Leu-la-Forêt, aliases: [Saint-Leu-la-Foret], country: FR}
    - {name: Saint-Louis, country: SN}
    - {name: Saint-Louis-de-Terrebonne, country: CA}
    - {name: Saint-Loup, country: FR}
    - {name: Saint-Lô, aliases: [Saint-Lo], country: FR}
    - {name: Saint-Malo, country: FR}
    - {name: Saint-Mandé, aliases: [Saint-Mande], country: FR}
    - {name: Saint-Marc, country: HT}
    - {name: Saint-Martin-d'Hères, aliases: [Saint-Martin-d'Heres], country: FR}
    - {name: Saint-Maur-des-Fossés, aliases: [Saint-Maur-des-Fosses], country: FR}
    - {name: Saint-Maximin-la-Sainte-Baume, country: FR}
    - {name: Saint-Michel-sur-Orge, country: FR}
    - {name: Saint-Médard-en-Jalles, aliases: [Saint-Medard-en-Jalles], country: FR}
    - {name: Saint-Nazaire, country: FR}
    - {name: Saint-Nicolas, country: BE}
    - {name: Saint-Omer, country: FR}
    - {name: Saint-Ouen, country: FR}
    - {name: Saint-Ouen-l'Aumône, aliases: [Saint-Ouen-l'Aumone], country: FR}
    - {name: Saint-Paul, country: RE}
    - {name: Saint-Pierre, country: RE}
    - {name: Saint-Pierre-des-Corps, country: FR}
    - {name: Saint-Pol-sur-Mer, country: FR}
    - {name: Saint-Priest, country: FR}
    - {name: Saint-Quentin, country: FR}
    - {name: Saint-Quentin-en-Yvelines, country: FR}
    - {name: Saint-Raphaël, aliases: [Saint-Raphael], country: HT}
    - {name: Saint-Roch, country: FR}
    - {name: Saint-Sébastien-sur-Loire, aliases: [Saint-Sebastien-sur-Loire], country: FR}
    - {name: Saint-Vincent de Paul, country: FR}
    - {name: Saint-Égrève, aliases: [Saint-Egreve], country: FR}
    - {name: Sainte-Anne, country: GP}
    - {name: Sainte-Foy, country: CA}
    - {name: Sainte-Foy-lès-Lyon, aliases: [Sainte-Foy-les-Lyon], country: FR}
    - {name: Sainte-Geneviève-des-Bois, aliases: [Sainte-Genevieve-des-Bois], country: FR}
    - {name: Sainte-Marguerite, country: FR}
    - {name: Sainte-Marie, country: RE}
    - {name: Sainte-Rose, country: GP}
    - {name: Sainte-Suzanne, country: RE}
    - {name: Saipan, country: MP}
    - {name: Saitama, country: JP}
    - {name: Sakai, country: JP}
    - {name: Sakiet ed Daier, country: TN}
    - {name: Sakiet ez Zit, country: TN}
    - {name: Sallanches, country: FR}
    - {name: Salon-de-Provence, country: FR}
    - {name: Salpêtrière, aliases: [Salpetriere], country: FR}
    - {name: Salta, country: AR}
    - {name: Saltillo, country: MX}
    - {name: Saltivka, country: UA}
    - {name: Salé Al Jadida, aliases: [Sale Al Jadida], country: MA}
    - {name: Samara, country: RU}
    - {name: Samarcande, aliases: [Samarkand], country: UZ}
    - {name: Samarinda, country: ID}
    - {name: Samsun, country: TR}
    - {name: Samut Prakan, country: TH}
    - {name: San, country: ML}
    - {name: San Antonio, country: US}
    - {name: San Cristóbal, aliases: [San Cristobal], country: VE}
    - {name: San Diego, country: US}
    - {name: San Fernando, country: PH}
    - {name: San Francisco, country: US}
    - {name: San Jose, country: US}
    - {name: San Jose del Monte, country: PH}
    - {name: San Juan, country: PR}
    - {name: San Luis Potosí, aliases: [San Luis Potosi], country: MX}
    - {name: San Miguelito, country: PA}
    - {name: San Nicolás de los Garza, aliases: [San Nicolas de los Garza], country: MX}
    - {name: San Pablo, country: PH}
    - {name: San Pedro, country: PH}
    - {name: San Pedro Sula, country: HN}
    - {name: San Salvador, country: SV}
    - {name: San Salvador de Jujuy, country: AR}
    - {name: San-Pédro, aliases: [San-Pedro], country: CI}
    - {name: Sanaa, country: YE}
    - {name: Sanandaj, country: IR}
    - {name: Sanary-sur-Mer, country: FR}
    - {name: Sancaktepe, country: TR}
    - {name: Sandakan, country: MY}
    - {name: Sangmélima, aliases: [Sangmelima], country: CM}
    - {name: Sanhe, country: CN}
    - {name: Sankt Gallen, country: CH}
    - {name: Sanmenxia, country: CN}
    - {name: Sanming, country: CN}
    - {name: Sannois, country: FR}
    - {name: Santa Ana, country: US}
    - {name: Santa Catarina, country: MX}
    - {name: Santa Clara, country: CU}
    - {name: Santa Cruz de la Sierra, country: BO}
    - {name: Santa Fe, country: AR}
    - {name: Santa Maria, country: BR}
    - {name: Santa Marta, country: CO}
    - {name: Santa Teresa del Tuy, country: VE}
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
    - {name: Saran, country: KZ}
    - {name: Saransk, country: RU}
    - {name: Saratov, country: RU}
    - {name: Sargodha, country: PK}
    - {name: Sariwŏn-si, aliases: [Sariwon-si], country: KP}
    - {name: Sarreguemines, country: FR}
    - {name: Sartrouville, country: FR}
    - {name: Saskatoon, country: CA}
    - {name: Satna, country: IN}
    - {name: Saugor, country: IN}
    - {name: Saumur, country: FR}
    - {name: Saurimo, country: AO}
    - {name: Savar, country: BD}
    - {name: Savigny-le-Temple, country: FR}
    - {name: Savigny-sur-Orge, country: FR}
    - {name: Saïda, aliases: [Saida], country: DZ}
    - {name: Schaerbeek, country: BE}
    - {name: Schaffhausen, country: CH}
    - {name: Schilde, country: BE}
    - {name: Schiltigheim, country: FR}
    - {name: Schoten, country: BE}
    - {name: Schwyz, country: CH}
    - {name: Seattle, country: US}
    - {name: Sedan, country: FR}
    - {name: Seeb, country: OM}
    - {name: Sefrou, country: MA}
    - {name: Sejong, country: KR}
    - {name: Sejoumi, country: TN}
    - {name: Sekondi, country: GH}
    - {name: Selayang Baru Utara, country: MY}
    - {name: Semarang, country: ID}
    - {name: Semey, country: KZ}
    - {name: Semnan, country: IR}
    - {name: Sendai, country: JP}
    - {name: Sengkang New Town, country: SG}
    - {name: Senlis, country: FR}
    - {name: Seongnam-si, country: KR}
    - {name: Seraing, country: BE}
    - {name: Serang, country: ID}
    - {name: Serekunda, country: GM}
    - {name: Seremban, country: MY}
    - {name: Setagaya, country: JP}
    - {name: Setapak, country: MY}
    - {name: Settat, country: MA}
    - {name: Sevastopol, country: UA}
    - {name: Sevran, country: FR}
    - {name: Sevres, country: FR}
    - {name: Seynod, country: FR}
    - {name: Sfax, country: TN}
    - {name: Sha Tin, country: HK}
    - {name: Shah Alam, country: MY}
    - {name: Shahrīār, aliases: [Shahriar], country: IR}
    - {name: Sham Shui Po, country: HK}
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
    - {name: Shekhupura, country: PK}
    - {name: Shenyang, country: CN}
    - {name: Shenzhen, country: CN}
    - {name: Sherbrooke, country: CA}
    - {name: Shibganj, country: BD}
    - {name: Shibīn al Kawm, aliases: [Shibin al Kawm], country: EG}
    - {name: Shihezi, country: CN}
    - {name: Shijiazhuang, country: CN}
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
    - {name: Shuangyashan, country: CN}
    - {name: Shubrā al Khaymah, aliases: [Shubra al Khaymah], country: EG}
    - {name: Shuozhou, country: CN}
    - {name: Shyamnagar, country: IN}
    - {name: Shymkent, country: KZ}
    - {name: Shāhjānpur, aliases: [Shahjanpur], country: IN}
    - {name: Sialkot, country: PK}
    - {name: Sidi Bel Abbes, country: DZ}
    - {name: Sidi Kacem, country: MA}
    - {name: Sidi Slimane, country: MA}
    - {name: Sierre, country: CH}
    - {name: Sikasso, country: ML}
    - {name: Siliguri, country: IN}
    - {name: Simferopol, country: UA}
    - {name: Sin-le-Noble, country: FR}
    - {name: Sincelejo, country: CO}
    - {name: Sinfra, country: CI}
    - {name: Singa, country: SD}
    - {name: Singkawang, country: ID}
    - {name: Sinjar, aliases: [Sinjār], country: IQ}
    - {name: Sinjhoro, country: PK}
    - {name: Sint-Amandsberg, country: BE}
    - {name: Sint-Andries, country: BE}
    - {name: Sint-Genesius-Rode, country: BE}
    - {name: Sint-Gillis-Waas, country: BE}
    - {name: Sint-Katelijne-Waver, country: BE}
    - {name: Sint-Kruis, country: BE}
    - {name: Sint-Niklaas, country: BE}
    - {name: Sint-Pieters-Leeuw, country: BE}
    - {name: Sint-Truiden, country: BE}
    - {name: Sinŭiju, aliases: [Sinuiju], country: KP}
    - {name: Siping, country: CN}
    - {name: Sitten, country: CH}
    - {name: Situbondo, country: ID}
    - {name: Sivas, country: TR}
    - {name: Six-Fours-les-Plages, country: FR}
    - {name: Skardu, country: PK}
    - {name: Skikda, country: DZ}
    - {name: Skopje, country: MK}
    - {name: Smolensk, country: RU}
    - {name: Soacha, country: CO}
    - {name: Sohag, country: EG}
    - {name: Soignies, country: BE}
    - {name: Soissons, country: FR}
    - {name: Soisy-sous-Montmorency, country: FR}
    - {name: Sokodé, aliases: [Sokode], country: TG}
    - {name: Sokoto, country: NG}
    - {name: Soledad, country: CO}
    - {name: Soledad de Graciano Sánchez, aliases: [Soledad de Graciano Sanchez], country: MX}
    - {name: Solothurn, country: CH}
    - {name: Solwezi, country: ZM}
    - {name: Songjiang, country: CN}
    - {name: Sonīpat, aliases: [Sonipat], country: IN}
    - {name: Sorgues, country: FR}
    - {name: Sorocaba, country: BR}
    - {name: Soshanguve, country: ZA}
    - {name: Sotteville-lès-Rouen, aliases: [Sotteville-les-Rouen], country: FR}
    - {name: Soubré, aliases: [Soubre], country: CI}
    - {name: Souk Ahras, country: DZ}
    - {name: Soumagne, country: BE}
    - {name: Sousse, country: TN}
    - {name: South Boston, country: US}
    - {name: South Dublin, country: IE}
    - {name: South Tangerang, country: ID}
    - {name: Southampton, country: GB}
    - {name: Southend-on-Sea, country: GB}
    - {name: Soweto, country: ZA}
    - {name: Soyapango, country: SV}
    - {name: Srinagar, country: IN}
    - {name: St. Catharines, country: CA}
    - {name: St. Louis, country: US}
    - {name: St. Petersburg, country: US}
    - {name: Stabroek, country: BE}
    - {name: Stains, country: FR}
    - {name: Staten Island, country: US}
    - {name: Stavropol, country: RU}
    - {name: Steffisburg, country: CH}
    - {name: Stekene, country: BE}
    - {name: Sterlitamak, country: RU}
    - {name: Stockholm, country: SE}
    - {name: Stockton, country: US}
    - {name: Stoke-on-Trent, country: GB}
    - {name: Stuttgart, country: DE}
    - {name: Subang Jaya, country: MY}
    - {name: Sucre, country: BO}
    - {name: Sucy-en-Brie, country: FR}
    - {name: Suginami, country: JP}
    - {name: Suicheng, country: CN}
    - {name: Suihua, country: CN}
    - {name: Suining, country: CN}
    - {name: Suita, country: JP}
    - {name: Suizhou, country: CN}
    - {name: Sukabumi, country: ID}
    - {name: Sukkur, country: PK}
    - {name: Sukrah, country: TN}
    - {name: Sulaymaniyah, country: IQ}
    - {name: Sultanbeyli, country: TR}
    - {name: Sultangazi, country: TR}
    - {name: Sulţānah, aliases: [Sultanah], country: SA}
    - {name: Sumaré, aliases: [Sumare], country: BR}
    - {name: Sumbawanga, country: TZ}
    - {name: Sumgayit, country: AZ}
    - {name: Sumida, country: JP}
    - {name: Sumy, country: UA}
    - {name: Sunch'ŏn, aliases: [Sunch'on], country: KP}
    - {name: Suncheon, country: KR}
    - {name: Sungai Petani, country: MY}
    - {name: Sunshine Coast, country: AU}
    - {name: Suqian, country: CN}
    - {name: Surabaya, country: ID}
    - {name: Surakarta, country: ID}
    - {name: Surat, country: IN}
    - {name: Suresnes, country: FR}
    - {name: Surgut, country: RU}
    - {name: Surrey, country: CA}
    - {name: Suva, country: FJ}
    - {name: Suwon, country: KR}
    - {name: Suzano, country: BR}
    - {name: Suzhou, country: CN}
    - {name: Swansea, country: GB}
    - {name: Sydney, country: AU}
    - {name: Szczecin, country: PL}
    - {name: São Bernardo do Campo, aliases: [Sao Bernardo do Campo], country: BR}
    - {name: São José, aliases: [Sao Jose], country: BR}
    - {name: São José do Rio Preto, aliases: [Sao Jose do Rio Preto], country: BR}
    - {name: São José dos Campos, aliases: [Sao Jose dos Campos], country: BR}
    - {name: São José dos Pinhais, aliases: [Sao Jose dos Pinhais], country: BR}
    - {name: São João de Meriti, aliases: [Sao Joao de Meriti], country: BR}
    - {name: São Luís, aliases: [Sao Luis], country: BR}
    - {name: São Paulo, aliases: [Sao Paulo], country: BR}
    - {name: São Tomé, aliases: [Sao Tome], country: ST}
    - {name: São Vicente, aliases: [Sao Vicente], country: BR}
    - {name: Sète, aliases: [Sete], country: FR}
    - {name: Ségou, aliases: [Segou], country: ML}
    - {name: Séguéla, aliases: [Seguela], country: CI}
    - {name: Sélestat, aliases: [Selestat], country: FR}
    - {name: Séoul, aliases: [Seoul], country: KR}
    - {name: Sétif, aliases: [Setif], country: DZ}
    - {name: Sāngli, aliases: [Sangli], country: IN}
    - {name: Ta'if, country: SA}
    - {name: Tabora, country: TZ}
    - {name: Taboão da Serra, aliases: [Taboao da Serra], country: BR}
    - {name: Tabriz, country: IR}
    - {name: Tabuk, country: SA}
    - {name: Tachkent, aliases: [Tashkent], country: UZ}
    - {name: Tacloban, country: PH}
    - {name: Tacna, country: PE}
    - {name: Taganrog, country: RU}
    - {name: Taguig, country: PH}
    - {name: Tahoua, country: NE}
    - {name: Tai Po, country: HK}
    - {name: Tai'an, country: CN}
    - {name: Taicang, country: CN}
    - {name: Taichung, country: TW}
    - {name: Tainan, country: TW}
    - {name: Taipei, country: TW}
    - {name: Taiyuan, country: CN}
    - {name: Taiz, country: YE}
    - {name: Taizhou, country: CN}
    - {name: Takamatsu, country: JP}
    - {name: Takasaki, country: JP}
    - {name: Takatsuki, country: JP}
    - {name: Takeo, country: KH}
    - {name: Takoradi, country: GH}
    - {name: Talatona, country: AO}
    - {name: Talence, country: FR}
    - {name: Tallinn, country: EE}
    - {name: Tamale, country: GH}
    - {name: Taman Petaling, country: MY}
    - {name: Tamanghasset, country: DZ}
    - {name: Tambacounda, country: SN}
    - {name: Tambov, country: RU}
    - {name: Tampa, country: US}
    - {name: Tampere, country: FI}
    - {name: Tampines Estate, country: SG}
    - {name: Tampines New Town, country: SG}
    - {name: Tando Allahyar, country: PK}
    - {name: Tando Bago, country: PK}
    - {name: Tanga, country: TZ}
    - {name: Tangerang, country: ID}
    - {name: Tanggu, country: CN}
    - {name: Tanghe, country: CN}
    - {name: Tangier, country: MA}
    - {name: Tangshan, country: CN}
    - {name: Tanta, country: EG}
    - {name: Tantou, country: CN}
    - {name: Tanzhou, country: CN}
    - {name: Taourirt, country: MA}
    - {name: Taoyuan, country: TW}
    - {name: Tapachula, country: MX}
    - {name: Tarakan, country: ID}
    - {name: Tarawa, country: KI}
    - {name: Taraz, country: KZ}
    - {name: Tarbes, country: FR}
    - {name: Tarlac City, country: PH}
    - {name: Taroudant, country: MA}
    - {name: Tarsus, country: TR}
    - {name: Tasikmalaya, country: ID}
    - {name: Tassin-la-Demi-Lune, country: FR}
    - {name: Taubaté, aliases: [Taubate], country: BR}
    - {name: Taverny, country: FR}
    - {name: Tawau, country: MY}
    - {name: Taza, country: MA}
    - {name: Tbilissi, aliases: [Tbilisi], country: GE}
    - {name: Tchita, aliases: [Chita], country: RU}
    - {name: Tebessa, aliases: [Tébessa], country: DZ}
    - {name: Tegal, country: ID}
    - {name: Tegucigalpa, country: HN}
    - {name: Tel Aviv, country: IL}
    - {name: Temara, country: MA}
    - {name: Temse, country: BE}
    - {name: Teni, country: IN}
    - {name: Tepic, country: MX}
    - {name: Tergnier, country: FR}
    - {name: Terrebonne, country: CA}
    - {name: Tervuren, country: BE}
    - {name: Tessenderlo, country: BE}
    - {name: Tete, country: MZ}
    - {name: Thanh Hóa, aliases: [Thanh Hoa], country: VN}
    - {name: Thanh Xuân, aliases: [Thanh Xuan], country: VN}
    - {name: Thanjavur, country: IN}
    - {name: The Bronx, country: US}
    - {name: The Hague, country: NL}
    - {name: The Valley, country: AI}
    - {name: Thembisa, country: ZA}
    - {name: Thessaloníki, aliases: [Thessaloniki], country: GR}
    - {name: Thiais, country: FR}
    - {name: Thika, country: KE}
    - {name: Thimphu, country: BT}
    - {name: Thionville, country: FR}
    - {name: Thiruvananthapuram, country: IN}
    - {name: Thiès, aliases: [Thies], country: SN}
    - {name: Thiès Nones, aliases: [Thies Nones], country: SN}
    - {name: Thonon-les-Bains, country: FR}
    - {name: Thoothukudi, country: IN}
    - {name: Thrissur, country: IN}
    - {name: Thun, country: CH}
    - {name: Thunder Bay, country: CA}
    - {name: Thuận An, aliases: [Thuan An], country: VN}
    - {name: Thái Nguyên, aliases: [Thai Nguyen], country: VN}
    - {name: Thāne, aliases: [Thane], country: IN}
    - {name: Thủ Dầu Một, aliases: [Thu Dau Mot], country: VN}
    - {name: Thủ Đức, aliases: [Thu Đuc], country: VN}
    - {name: Tianjin, country: CN}
    - {name: Tianshui, country: CN}
    - {name: Tiaret, country: DZ}
    - {name: Tieling, country: CN}
    - {name: Tielt, country: BE}
    - {name: Tienen, country: BE}
    - {name: Tiflet, country: MA}
    - {name: Tijuana, country: MX}
    - {name: Tiko, country: CM}
    - {name: Tikrit, aliases: [Tikrīt], country: IQ}
    - {name: Timbuktu, country: ML}
    - {name: Timişoara, aliases: [Timisoara], country: RO}
    - {name: Tin Shui Wai, country: HK}
    - {name: Tirana, country: AL}
    - {name: Tiruchirappalli, country: IN}
    - {name: Tirunelveli, country: IN}
    - {name: Tirupati, country: IN}
    - {name: Tiruppur, country: IN}
    - {name: Tivaouane, country: SN}
    - {name: Tizi Ouzou, country: DZ}
    - {name: Tiznit, country: MA}
    - {name: Tiébo, aliases: [Tiebo], country: SN}
    - {name: Tlalnepantla, country: MX}
    - {name: Tlalpan, country: MX}
    - {name: Tlaquepaque, country: MX}
    - {name: Tlemcen, country: DZ}
    - {name: Tláhuac, aliases: [Tlahuac], country: MX}
    - {name: Toamasina, country: MG}
    - {name: Tokorozawa, country: JP}
    - {name: Tokushima, country: JP}
    - {name: Tokyo, country: JP}
    - {name: Toledo, country: US}
    - {name: Toluca, country: MX}
    - {name: Tolyatti, country: RU}
    - {name: Tomsk, country: RU}
    - {name: Tonalá, aliases: [Tonala], country: MX}
    - {name: Tongchuan, country: CN}
    - {name: Tongeren, country: BE}
    - {name: Tonghua, country: CN}
    - {name: Tongliao, country: CN}
    - {name: Tongling, country: CN}
    - {name: Tongshan, country: CN}
    - {name: Torcy, country: FR}
    - {name: Torhout, country: BE}
    - {name: Toronto, country: CA}
    - {name: Torreón, aliases: [Torreon], country: MX}
    - {name: Toshima, country: JP}
    - {name: Touba, country: SN}
    - {name: Touggourt, country: DZ}
    - {name: Toul, country: FR}
    - {name: Toulon, country: FR}
    - {name: Tourcoing, country: FR}
    - {name: Tourlaville, country: FR}
    - {name: Tournefeuille, country: FR}
    - {name: Toyama, country: JP}
    - {name: Toyohashi, country: JP}
    - {name: Toyonaka, country: JP}
    - {name: Trappes, country: FR}
    - {name: Tremblay-en-France, country: FR}
    - {name: Tripoli, country: LY}
    - {name: Trois-Rivières, aliases: [Trois-Rivieres], country: CA}
    - {name: Trujillo, country: PE}
    - {name: Tseung Kwan O, country: HK}
    - {name: Tshikapa, country: CD}
    - {name: Tshilenge, country: CD}
    - {name: Tsu, country: JP}
    - {name: Tsuen Wan, country: HK}
    - {name: Tubize, country: BE}
    - {name: Tucson, country: US}
    - {name: Tucumán, aliases: [San Miguel de Tucumán, San Miguel de Tucuman], country: AR}
    - {name: Tuen Mun, country: HK}
    - {name: Tula, country: RU}
    - {name: Tulsa, country: US}
    - {name: Tumkūr, aliases: [Tumkur], country: IN}
    - {name: Tungi, country: BD}
    - {name: Tunis, country: TN}
    - {name: Turmero, country: VE}
    - {name: Turnhout, country: BE}
    - {name: Turpan, country: CN}
    - {name: Tuxtla, country: MX}
    - {name: Tver, country: RU}
    - {name: Tyumen, country: RU}
    - {name: Téhéran, aliases: [Tehran], country: IR}
    - {name: Tétouan, aliases: [Tetouan], country: MA}
    - {name: Tórshavn, aliases: [Torshavn], country: FO}
    - {name: Uberaba, country: BR}
    - {name: Uberlândia, aliases: [Uberlandia], country: BR}
    - {name: Uccle, country: BE}
    - {name: Udaipur, country: IN}
    - {name: Ufa, country: RU}
    - {name: Uijeongbu-si, country: KR}
    - {name: Ujjain, country: IN}
    - {name: Ulan-Ude, country: RU}
    - {name: Ulanqab, country: CN}
    - {name: Ulhasnagar, country: IN}
    - {name: Ulsan, country: KR}
    - {name: Ulu Bedok, country: SG}
    - {name: Umraniye, country: TR}
    - {name: Umuahia, country: NG}
    - {name: Uruapan, country: MX}
    - {name: Ust-Kamenogorsk, country: KZ}
    - {name: Uster, country: CH}
    - {name: Utrecht, country: NL}
    - {name: Utsunomiya, country: JP}
    - {name: Uvira, country: CD}
    - {name: Uyo, country: NG}
    - {name: Uíge, aliases: [Uige], country: AO}
    - {name: Uşak, aliases: [Usak], country: TR}
    - {name: Vadodara, country: IN}
    - {name: Vaduz, country: LI}
    - {name: Valencia, country: VE}
    - {name: Valenciennes, country: FR}
    - {name: Valladolid, country: ES}
    - {name: Vallauris, country: FR}
    - {name: Valledupar, country: CO}
    - {name: Valletta, country: MT}
    - {name: Valparaíso, aliases: [Valparaiso], country: CL}
    - {name: Vancouver, country: CA}
    - {name: Vandœuvre-lès-Nancy, aliases: [Vandœuvre-les-Nancy], country: FR}
    - {name: Vantaa, country: FI}
    - {name: Vanves, country: FR}
    - {name: Varanasi, country: IN}
    - {name: Varna, country: BG}
    - {name: Vaulx-en-Velin, country: FR}
    - {name: Vauréal, aliases: [Vaureal], country: FR}
    - {name: Vavoua, country: CI}
    - {name: Vellore, country: IN}
    - {name: Vence, country: FR}
    - {name: Vendôme, aliases: [Vendome], country: FR}
    - {name: Venustiano Carranza, country: MX}
    - {name: Veracruz, country: MX}
    - {name: Verdun, country: FR}
    - {name: Vereeniging, country: ZA}
    - {name: Verneuil-sur-Seine, country: FR}
    - {name: Vernier, country: CH}
    - {name: Verona, country: IT}
    - {name: Verrières-le-Buisson, aliases: [Verrieres-le-Buisson], country: FR}
    - {name: Versailles, country: FR}
    - {name: Vertou, country: FR}
    - {name: Verviers, country: BE}
    - {name: Vesoul, country: FR}
    - {name: Vevey, country: CH}
    - {name: Viamão, aliases: [Viamao], country: BR}
    - {name: Viana, country: AO}
    - {name: Victoria, country: HK}
    - {name: Victoria de Durango, country: MX}
    - {name: Vienna, country: AT}
    - {name: Vientiane, country: LA}
    - {name: Viernheim, country: DE}
    - {name: Vierzon, country: FR}
    - {name: Vigneux-sur-Seine, country: FR}
    - {name: Vigo, country: ES}
    - {name: Vijayapura, country: IN}
    - {name: Vijayawada, country: IN}
    - {name: Vila Flor, country: AO}
    - {name: Vila Velha, country: BR}
    - {name: Villa Nueva, country: GT}
    - {name: Villahermosa, country: MX}
    - {name: Villavicencio, country: CO}
    - {name: Ville-Marie, country: CA}
    - {name: Villefontaine, country: FR}
    - {name: Villefranche-sur-Saône, aliases: [Villefranche-sur-Saone], country: FR}
    - {name: Villejuif, country: FR}
    - {name: Villemomble, country: FR}
    - {name: Villenave-d'Ornon, country: FR}
    - {name: Villeneuve-Saint-Georges, country: FR}
    - {name: Villeneuve-d'Ascq, country: FR}
    - {name: Villeneuve-la-Garenne, country: FR}
    - {name: Villeneuve-le-Roi, country: FR}
    - {name: Villeneuve-sur-Lot, country: FR}
    - {name: Villeparisis, country: FR}
    - {name: Villepinte, country: FR}
    - {name: Villeray–Saint-Michel–Parc-Extension, country: CA}
    - {name: Villers-lès-Nancy, aliases: [Villers-les-Nancy], country: FR}
    - {name: Villeurbanne, country: FR}
    - {name: Villiers-le-Bel, country: FR}
    - {name: Villiers-sur-Marne, country: FR}
    - {name: Vilnius, country: LT}
    - {name: Vilvoorde, country: BE}
    - {name: Vincennes, country: FR}
    - {name: Vinnytsya, country: UA}
    - {name: Virginia Beach, country: US}
    - {name: Viroflay, country: FR}
    - {name: Viry-Châtillon, aliases: [Viry-Chatillon], country: FR}
    - {name: Virār, aliases: [Virar], country: IN}
    - {name: Visakhapatnam, country: IN}
    - {name: Vitebsk, country: BY}
    - {name: Vitrolles, country: FR}
    - {name: Vitry-le-François, aliases: [Vitry-le-Francois], country: FR}
    - {name: Vitry-sur-Seine, country: FR}
    - {name: Vitória, country: BR}
    - {name: Vitória da Conquista, aliases: [Vitoria da Conquista], country: BR}
    - {name: Viña del Mar, aliases: [Vina del Mar], country: CL}
    - {name: Việt Trì, aliases: [Viet Tri], country: VN}
    - {name: Vladikavkaz, country: RU}
    - {name: Vladivostok, country: RU}
    - {name: Voiron, country: FR}
    - {name: Volgograd, country: RU}
    - {name: Vologda, country: RU}
    - {name: Volta Redonda, country: BR}
    - {name: Volzhsky, country: RU}
    - {name: Voronezh, country: RU}
    - {name: Várzea Grande, aliases: [Varzea Grande], country: BR}
    - {name: Vélizy-Villacoublay, aliases: [Velizy-Villacoublay], country: FR}
    - {name: Vénissieux, aliases: [Venissieux], country: FR}
    - {name: Vũng Tàu, aliases: [Vung Tau], country: VN}
    - {name: Wad Medani, country: SD}
    - {name: Wafangdian, country: CN}
    - {name: Wah Cantt, country: PK}
    - {name: Wakayama, country: JP}
    - {name: Walcourt, country: BE}
    - {name: Wandsbek, country: DE}
    - {name: Wanning, country: CN}
    - {name: Wanxian, country: CN}
    - {name: Wanzhou, country: CN}
    - {name: Warangal, country: IN}
    - {name: Warder, country: ET}
    - {name: Waregem, country: BE}
    - {name: Warri, country: NG}
    - {name: Wasquehal, country: FR}
    - {name: Waterloo, country: CA}
    - {name: Watermael-Boitsfort, country: BE}
    - {name: Wattrelos, country: FR}
    - {name: Wavre, country: BE}
    - {name: Weifang, country: CN}
    - {name: Weihai, country: CN}
    - {name: Weinan, country: CN}
    - {name: Welkom, country: ZA}
    - {name: Wenchang, country: CN}
    - {name: Wenshan City, country: CN}
    - {name: Wenzhou, country: CN}
    - {name: Wervik, country: BE}
    - {name: West Island, country: CC}
    - {name: West Jerusalem, country: IL}
    - {name: West Raleigh, country: US}
    - {name: Westerlo, country: BE}
    - {name: Westminster, country: US}
    - {name: Wetteren, country: BE}
    - {name: Wettingen, country: CH}
    - {name: Wetzikon, country: CH}
    - {name: Wevelgem, country: BE}
    - {name: Whalley, country: CA}
    - {name: Wichita, country: US}
    - {name: Wiesbaden, country: DE}
    - {name: Wil, country: CH}
    - {name: Willebroek, country: BE}
    - {name: Wilrijk, country: BE}
    - {name: Windhoek, country: NA}
    - {name: Windsor, country: CA}
    - {name: Winejok, country: SS}
    - {name: Winnipeg, country: CA}
    - {name: Winterthur, country: CH}
    - {name: Wittenheim, country: FR}
    - {name: Wolfsburg, country: DE}
    - {name: Wollongong, country: AU}
    - {name: Woluwe-Saint-Lambert, country: BE}
    - {name: Wolverhampton, country: GB}
    - {name: Wondelgem, country: BE}
    - {name: Wong Tai Sin, country: HK}
    - {name: Wonsan, aliases: [Wŏnsan], country: KP}
    - {name: Woodlands, country: SG}
    - {name: Wrocław, country: PL}
    - {name: Wuhan, country: CN}
    - {name: Wuhu, country: CN}
    - {name: Wuppertal, country: DE}
    - {name: Wuwei, country: CN}
    - {name: Wuxi, country: CN}
    - {name: Wuzhong, country: CN}
    - {name: Wuzhou, country: CN}
    - {name: Wŏnju, aliases: [Wonju], country: KR}
    - {name: Xalapa de Enríquez, aliases: [Xalapa de Enriquez], country: MX}
    - {name: Xi'an, country: CN}
    - {name: Xiamen, country: CN}
    - {name: Xiangtan, country: CN}
    - {name: Xiangyang, country: CN}
    - {name: Xianning, country: CN}
    - {name: Xianyang, country: CN}
    - {name: Xiaogan, country: CN}
    - {name: Xichang, country: CN}
    - {name: Xico, country: MX}
    - {name: Xilinhot, country: CN}
    - {name: Xingning, country: CN}
    - {name: Xingtai, country: CN}
    - {name: Xingyi, country: CN}
    - {name: Xining, country: CN}
    - {name: Xinxiang, country: CN}
    - {name: Xinyang, country: CN}
    - {name: Xinyi, country: CN}
    - {name: Xinyu, country: CN}
    - {name: Xinyuan, country: CN}
    - {name: Xinzhou, country: CN}
    - {name: Xochimilco, country: MX}
    - {name: Xuancheng, country: CN}
    - {name: Xuanhua, country: CN}
    - {name: Xuchang, country: CN}
    - {name: Xuhui, country: CN}
    - {name: Xuzhou, country: CN}
    - {name: Xuân Lộc, aliases: [Xuan Loc], country: VN}
    - {name: Ya'an, country: CN}
    - {name: Yala, country: TH}
    - {name: Yamoussoukro, country: CI}
    - {name: Yan'an, country: CN}
    - {name: Yancheng, country: CN}
    - {name: Yangjiang, country: CN}
    - {name: Yangpu, country: CN}
    - {name: Yangquan, country: CN}
    - {name: Yangsan, country: KR}
    - {name: Yangshuo, country: CN}
    - {name: Yangzhou, country: CN}
    - {name: Yanji, country: CN}
    - {name: Yantai, country: CN}
    - {name: Yanzhou, country: CN}
    - {name: Yao, country: JP}
    - {name: Yaoundé, aliases: [Yaounde], country: CM}
    - {name: Yaren, country: NR}
    - {name: Yaroslavl, country: RU}
    - {name: Yazd, country: IR}
    - {name: Yei, country: SS}
    - {name: Yenagoa, country: NG}
    - {name: Yeosu, country: KR}
    - {name: Yerres, country: FR}
    - {name: Yibin, country: CN}
    - {name: Yichang, country: CN}
    - {name: Yichun, country: CN}
    - {name: Yinchuan, country: CN}
    - {name: Yingkou, country: CN}
    - {name: Yiwu, country: CN}
    - {name: Yixing, country: CN}
    - {name: Yogyakarta, country: ID}
    - {name: Yokkaichi, country: JP}
    - {name: Yokohama, country: JP}
    - {name: Yokosuka, country: JP}
    - {name: Yola, country: NG}
    - {name: Yongji, country: CN}
    - {name: Yongzhou, country: CN}
    - {name: Yoshkar-Ola, country: RU}
    - {name: Yueyang, country: CN}
    - {name: Yulin, country: CN}
    - {name: Yuncheng, country: CN}
    - {name: Yunfu, country: CN}
    - {name: Yunlong, country: CN}
    - {name: Yunusobod, country: UZ}
    - {name: Yutz, country: FR}
    - {name: Yverdon-les-Bains, country: CH}
    - {name: Zagazig, country: EG}
    - {name: Zagreb, country: HR}
    - {name: Zahedan, country: IR}
    - {name: Zamboanga, country: PH}
    - {name: Zanjan, country: IR}
    - {name: Zanzibar, country: TZ}
    - {name: Zaozhuang, country: CN}
    - {name: Zapopan, country: MX}
    - {name: Zaporizhzhya, country: UA}
    - {name: Zaragoza, country: ES}
    - {name: Zarqa, country: JO}
    - {name: Zaventem, country: BE}
    - {name: Zedelgem, country: BE}
    - {name: Zele, country: BE}
    - {name: Zemst, country: BE}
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
    - {name: Zhengzhou, country: CN}
    - {name: Zhenjiang, country: CN}
    - {name: Zhongshan, country: CN}
    - {name: Zhongwei, country: CN}
    - {name: Zhoukou, country: CN}
    - {name: Zhoushan, country: CN}
    - {name: Zhu Cheng City, country: CN}
    - {name: Zhucheng, country: CN}
    - {name: Zhuhai, country: CN}
    - {name: Zhumadian, country: CN}
    - {name: Zhuzhou, country: CN}
    - {name: Zhytomyr, country: UA}
    - {name: Zibo, country: CN}
    - {name: Zigong, country: CN}
    - {name: Ziguinchor, country: SN}
    - {name: Zinder, country: NE}
    - {name: Ziyang, country: CN}
    - {name: Zolder, country: BE}
    - {name: Zonhoven, country: BE}
    - {name: Zottegem, country: BE}
    - {name: Zoucheng, country: CN}
    - {name: Zug, country: CH}
    - {name: Zumpango, country: MX}
    - {name: Zunyi, country: CN}
    - {name: Zwevegem, country: BE}
    - {name: Zwijndrecht, country: BE}
    - {name: Álvaro Obregón, aliases: [Alvaro Obregon], country: MX}
    - {name: Århus, aliases: [Arhus], country: DK}
    - {name: Çankaya, aliases: [Cankaya], country: TR}
    - {name: Çorum, aliases: [Corum], country: TR}
    - {name: Ébolowa, aliases: [Ebolowa], country: CM}
    - {name: Échirolles, aliases: [Echirolles], country: FR}
    - {name: Écully, aliases: [Ecully], country: FR}
    - {name: Élancourt, aliases: [Elancourt], country: FR}
    - {name: Épernay, aliases: [Epernay], country: FR}
    - {name: Épinal, aliases: [Epinal], country: FR}
    - {name: Épinay-sur-Seine, aliases: [Epinay-sur-Seine], country: FR}
    - {name: Équeurdreville-Hainneville, aliases: [Equeurdreville-Hainneville], country: FR}
    - {name: Évreux, aliases: [Evreux], country: FR}
    - {name: Évry, country: FR}
    - {name: Ðà Lạt, aliases: [Ða Lat], country: VN}
    - {name: Ñuñoa, aliases: [Nunoa], country: CL}
    - {name: Ürümqi, aliases: [Urumqi], country: CN}
    - {name: Üsküdar, aliases: [Uskudar], country: TR}
    - {name: Āsansol, aliases: [Asansol], country: IN}
    - {name: Đống Đa, aliases: [Đong Đa], country: VN}
    - {name: İskenderun, aliases: [Iskenderun], country: TR}
    - {name: İzmir, aliases: [Izmir], country: TR}
    - {name: Łódź, aliases: [Łodz], country: PL}
    - {name: Ōta, aliases: [Ota], country: JP}
    - {name: Ōtsu, aliases: [Otsu], country: JP}
    - {name: Şanlıurfa, aliases: [Sanlıurfa], country: TR}
    - {name: Şişli, aliases: [Sisli], country: TR}
    - {name: Ţarţūs, aliases: [Tartus], country: SY}
    - {name: Ḩadā'iq al Qubbah, aliases: [Hada'iq al Qubbah], country: EG}
    - {name: Ḩamāh, aliases: [Hamah], country: SY}
    - {name: Ḩayy Khildā, aliases: [Hayy Khilda], country: JO}
given_names:
  male: [Aamir, Abbot, Abbott, Abdulkarim, Abe, Abel, Abelard, Abner, Abram, Ace, Adair, Adams, Adger, Adlai,
    Adolf, Adolph, Adolpho, Adolphus, Adrick, Agamemnon, Aguinaldo, Aguste, Agustin, Aharon, Ajai, Alaa, Alasdair,
    Albatros, Albrecht, Alden, Aldis, Aldo, Aldric, Aldrich, Aldus, Aldwin, Alec, Aleck, Aleks, Aleksandrs,
    Alf, Alfonse, Alfonzo, Alford, Algernon, Alic, Alister, Allah, Allan, Allen, Alley, Allin, Alonso, Alonzo,
    Aloysius, Alphonso, Alston, Alton, Alvin, Alwin, Amadeus, Ambros, Ambrose, Ambrosi, Ambrosio, Ambrosius,
    Amery, Amory, Amos, Anatol, Anatollo, Andonis, Andre, Andrej, Andri, Andros, Andrus, Angelico, Angus,
    Ansel, Ansell, Anselm, Anson, Antin, Antone, Antoni, Antonino, Antonius, Antony, Anurag, Apollo, Apostolos,
    Aram, Archibald, Archibold, Archie, Archon, Archy, Arel, Arie, Aristotle, Arlo, Armando, Armond, Armstrong,
    Arne, Arnie, Arnoldo, Aron, Arron, Arther, Artie, Artur, Arvie, Arvin, Arvy, Ash, Ashby, Ashish, Ashton,
    Aub, Aubert, Augie, August, Augusto, Augustus, Austen, Ave, Averell, Averill, Avery, Avi, Avraham, Avram,
    Avrom, Aylmer, Bailey, Bailie, Baillie, Baily, Baird, Baldwin, Bancroft, Barbabas, Barclay, Bard, Barde,
    Barn, Barnabas, Barnabe, Barnaby, Barnard, Barnebas, Barnett, Barney, Barnie, Barny, Baron, Barr, Barret,
    Barrett, Barri, Barris, Barron, Bartel, Barth, Barthel, Bartholemy, Bartholomeo, Bartholomeus, Bartholomew,
    Bartie, Bartlet, Bartlett, Bartolemo, Bartolomei, Bartolomeo, Barton, Barty, Bary, Basil, Batholomew,
    Baxter, Bay, Bayard, Beale, Bealle, Bear, Bearnard, Beaufort, Beauregard, Beck, Bela, Benedict, Bengt,
    Benito, Benjamen, Benji, Benjie, Benjy, Benn, Bennet, Bennett, Benson, Bentley, Benton, Beowulf, Berchtold,
    Berk, Berke, Berkeley, Berkie, Berkley, Bernardo, Bertram, Bharat, Biff, Bing, Binky, Bishop, Bjorn, Bjorne,
    Blaine, Blare, Blayne, Bogart, Bogdan, Boniface, Boyce, Boyd, Braden, Bradford, Bradly, Brady, Brant,
    Brent, Bret, Brewer, Brewster, Briggs, Brinkley, Brock, Broddie, Broddy, Broderic, Broderick, Brodie,
    Brody, Bronson, Bryant, Bryce, Bryon, Bubba, Buck, Bucky, Bud, Buddy, Burgess, Burke, Burl, Burnaby, Burt,
    Burton, Buster, Butch, Butler, Byram, Byron, Caesar, Cain, Caldwell, Calhoun, Calvin, Carleigh, Carlton,
    Carlyle, Carson, Carsten, Carter, Caspar, Casper, Cesar, Chadd, Chaddie, Chaddy, Chadwick, Chaim, Chalmers,
    Chan, Chancey, Chanderjit, Chandler, Chane, Charleton, Charley, Charlton, Chas, Chase, Chaunce, Chauncey,
    Che, Chelton, Chen, Chester, Cheston, Chet, Chev, Chevalier, Chevy, Chip, Christ, Christiano, Christof,
    Christofer, Christorpher, Christos, Chrisy, Churchill, Clancy, Clarance, Clarence, Clark, Clarke, Claudius,
    Claus, Clay, Clayborn, Clayborne, Claybourne, Clayton, Cleland, Clemens, Clement, Clemente, Cletus, Clifford,
    Clifton, Clint, Clinten, Clinton, Clive, Cob, Cobb, Cobbie, Cobby, Colbert, Cole, Coleman, Collin, Collins,
    Conan, Connolly, Conrad, Conroy, Constantinos, Conway, Cooper, Corbin, Corby, Corky, Cornelius, Cornellis,
    Cortese, Corwin, Cosmo, Costa, Crawford, Creighton, Cristopher, Curt, Curtice, Cy, Cyrill, Cyrillus, Cyrus,
    Dabney, Dalton, Damian, Damon, Dane, Danie, Dante, Daren, Darian, Darien, Darin, Dario, Darius, Darrel,
    Darrell, Darrick, Darrin, Darth, Darwin, Daryle, Davey, Davidde, Davidson, Davie, Davin, Davis, Davon,
    Davoud, Davy, Dawson, Delbert, Delmar, Demetre, Demetri, Demetrius, Demosthenis, Derick, Derk, Derrek,
    Derrick, Derrin, Derrol, Derron, Deryl, Desmond, Desmund, Dewey, Dewitt, Dexter, Dickey, Dickie, Dillon,
    Dimitrios, Dimitris, Dimitrou, Dimitry, Dino, Dionysus, Dom, Domenic, Domenico, Dominic, Dominick, Donal,
    Donn, Donovan, Douggie, Dougie, Douglass, Douglis, Dov, Doyle, Drake, Dru, Dryke, Duane, Dudley, Duffie,
    Duffy, Dugan, Duke, Dunc, Dunstan, Durand, Durante, Durward, Dwain, Dwaine, Dwane, Dwayne, Dwight, Dyson,
    Earl, Earle, Easton, Eben, Ebeneser, Ebenezer, Eberhard, Edgardo, Edmund, Edsel, Eduard, Edwin, Efram,
    Egbert, Elbert, Elden, Eldon, Eli, Elias, Elihu, Elijah, Eliot, Eliott, Elliot, Elliott, Ellis, Ellsworth,
    Ellwood, Elmer, Elmore, Elnar, Elric, Elroy, Elton, Elvin, Elvis, Elwin, Elwood, Elwyn, Ely, Emanuel,
    Emerson, Emery, Emil, Emmery, Emmet, Emmett, Emmit, Emmott, Emory, Ender, Engelbart, Engelbert, Englebart,
    Englebert, Enoch, Ephraim, Ephram, Ephrayim, Ephrem, Erasmus, Erastus, Erek, Erhard, Erhart, Erick, Erl,
    Ernie, Erny, Errol, Ervin, Erwin, Esau, Ethelbert, Ethelred, Euclid, Eugen, Eustace, Ev, Evan, Everard,
    Everett, Ewan, Ewart, Ezechiel, Ezekiel, Ezra, Fabian, Fairfax, Farley, Fazeel, Felicio, Felix, Ferd,
    Ferdie, Ferdy, Fergus, Ferguson, Ferinand, Filbert, Filip, Filipe, Filmore, Finley, Finn, Fitz, Fitzgerald,
    Flem, Fleming, Flemming, Fletch, Fletcher, Flin, Flinn, Flint, Flipper, Floyd, Flynn, Fons, Fonsie, Fonz,
    Fonzie, Forbes, Ford, Forest, Forester, Forrest, Forrester, Forster, Foster, Fowler, Fox, Francois, Franklin,
    Franklyn, Fraser, Frazier, Frederic, Frederich, Frederick, Frederico, Frederik, Fredric, Fredrick, Freeman,
    Freemon, Fremont, French, Friedric, Friedrick, Fulton, Gabe, Gabriello, Galen, Gallagher, Gamaliel, Garcia,
    Garcon, Gardener, Gardiner, Gardner, Garey, Garfield, Garfinkel, Garold, Garp, Garret, Garrett, Garrot,
    Garrott, Garry, Garth, Garv, Garvey, Garvin, Garvy, Garwin, Garwood, Gaspar, Gasper, Gav, Gaven, Gavriel,
    Gearard, Geo, Geof, Geoffrey, Geoffry, Geraldo, Gerard, Gere, Gerhardt, Gerold, Gerome, Gerrard, Gershom,
    Gershon, Gian, Giancarlo, Giavani, Gibb, Gideon, Giff, Giffard, Giffer, Giffie, Gifford, Giffy, Gil, Gilberto,
    Gilburt, Giles, Gino, Giordano, Giorgi, Giovanne, Giraldo, Giraud, Glynn, Godard, Godart, Goddard, Goddart,
    Godfree, Godfrey, Godfry, Godwin, Gomer, Gonzales, Goober, Goose, Gordan, Gordie, Grady, Graehme, Graeme,
    Graig, Gregg, Greggory, Gregor, Gregorio, Griff, Griffin, Griffith, Griswold, Grove, Grover, Guido, Gunner,
    Gunter, Gunther, Gustaf, Gustav, Gustavus, Guthrey, Guthrie, Guthry, Hadleigh, Hadley, Hadrian, Hagan,
    Hagen, Hailey, Hakeem, Hal, Hale, Hall, Hallam, Halvard, Ham, Hamel, Hamil, Hamish, Hamlen, Hamlet, Hamlin,
    Hammad, Hamnet, Han, Hansel, Hanson, Harcourt, Hari, Harlan, Harland, Harlin, Harman, Harmon, Harris,
    Harrison, Harrold, Hart, Hartley, Hartwell, Harv, Harvie, Harwell, Hasheem, Hashim, Haskel, Haskell, Hastings,
    Hasty, Haven, Hayden, Haydon, Hayes, Hayward, Haywood, Heathcliff, Hebert, Hector, Helmuth, Henderson,
    Hendrick, Henrique, Herb, Herbie, Herby, Hercule, Hercules, Herculie, Herman, Hermann, Hermon, Hermy,
    Hernando, Herold, Herrick, Herrmann, Hersch, Herschel, Hersh, Hershel, Herve, Hervey, Hew, Hewe, Hewet,
    Hewett, Hewie, Hewitt, Heywood, Hezekiah, Higgins, Hilbert, Hill, Hillard, Hillel, Hillery, Hilliard,
    Hilton, Hiralal, Hiram, Hiro, Hirsch, Hobart, Hodge, Hogan, Hollis, Homer, Horace, Horacio, Horatio, Horatius,
    Howie, Hoyt, Hudson, Huey, Humbert, Humphrey, Hunt, Hunter, Huntington, Huntlee, Huntley, Hurley, Husain,
    Husein, Hy, Hyatt, Hyman, Hymie, Iago, Ichabod, Iggie, Iggy, Ignace, Ignacius, Ignatius, Ignaz, Ignazio,
    Immanuel, Ingamar, Ingelbert, Ingemar, Inglebert, Ingmar, Ingram, Inigo, Irvin, Irvine, Irving, Irwin,
    Isaak, Isaiah, Ishmael, Isidore, Israel, Istvan, Ivor, Izaak, Izak, Izzy, Jabez, Jackson, Jae, Jakob,
    Jameson, Jamey, Janos, Janus, Jarrett, Jarvis, Jasper, Jeb, Jed, Jedediah, Jef, Jefferey, Jefferson, Jeffery,
    Jeffie, Jeffry, Jefry, Jehu, Jennings, Jephthah, Jerald, Jeramie, Jereme, Jeremiah, Jeremias, Jermain,
    Jermayne, Jerold, Jerome, Jeromy, Jerri, Jerrold, Jerrome, Jervis, Jessee, Jessey, Jesus, Jeth, Jethro,
    Jimbo, Jimmie, Joab, Joaquin, Job, Jock, Johnathan, Johnathon, Johnnie, Johny, Jonah, Jonas, Jonathon,
    Jonny, Jordon, Jordy, Jory, Josephus, Joshuah, Josiah, Jotham, Jud, Judah, Judas, Judd, Judson, Jule,
    Julius, Justis, Kaiser, Kaleb, Kalil, Kalle, Kalman, Kalvin, Kam, Kane, Kareem, Karsten, Kaspar, Keefe,
    Keenan, Keene, Keil, Kelvin, Kelwin, Kendal, Kendall, Kendrick, Kenn, Kennedy, Kenny, Kenton, Kenyon,
    Kermie, Kermit, Kevan, Kimball, Kimmo, Kin, Kincaid, King, Kingsley, Kingsly, Kingston, Kirk, Klee, Knox,
    Konrad, Kory, Kraig, Krishna, Kristian, Kristopher, Kristos, Kurtis, Laird, Lamar, Lambert, Lamont, Lancelot,
    Langston, Laurance, Laurens, Lawerence, Lawson, Lawton, Lay, Layton, Lazar, Lazare, Lazaro, Lazarus, Lazlo,
    Lefty, Leif, Leighton, Lem, Lemar, Lemmie, Lemmy, Lemuel, Len, Lenard, Lennie, Lenny, Leon, Leonard, Leonardo,
    Leonerd, Leonhard, Leonidas, Leopold, Leroy, Lester, Lev, Levi, Levin, Levon, Levy, Lew, Lex, Lincoln,
    Linoel, Linus, Lion, Lionello, Llewellyn, Locke, Lockwood, Lon, Lonny, Louie, Lovell, Lowell, Lucian,
    Lucio, Lucius, Ludvig, Luther, Lyle, Lyndon, Mac, Mace, Mack, Mackenzie, Madison, Mahmud, Manny, Marcello,
    Marcellus, Marchall, Marcio, Marilu, Marko, Markos, Marlin, Marlon, Marlow, Marlowe, Marmaduke, Marsh,
    Marshall, Mart, Martainn, Marten, Martino, Martyn, Marv, Marve, Marven, Marvin, Marwin, Mason, Mateo,
    Mathew, Matias, Matthaeus, Mattheus, Matthiew, Matthus, Mattias, Maurie, Maurits, Mauritz, Maury, Maxfield,
    Maximilian, Maximilien, Maxwell, Mayer, Maynard, Maynord, Mayor, Meier, Meir, Melvin, Melvyn, Menard,
    Mendel, Mendie, Meredeth, Merell, Merill, Merlin, Merrel, Merrick, Merril, Merv, Mervin, Merwin, Meyer,
    Mic, Micah, Michail, Michale, Micheal, Micheil, Mickey, Mikael, Mikel, Mikey, Milo, Milt, Milton, Mischa,
    Mitchael, Mitchel, Mitchell, Moe, Mohamad, Moise, Moises, Moishe, Monroe, Montague, Montgomery, Monty,
    Moore, Mordecai, Morley, Morly, Morrie, Morris, Morry, Morse, Morten, Mortie, Mortimer, Morton, Morty,
    Mose, Moses, Moss, Mugsy, Munmro, Munroe, Murdoch, Murdock, Murphy, Murray, Myke, Myles, Mylo, Myron,
    Nahum, Napoleon, Nate, Nathanael, Nathanial, Nathaniel, Nathanil, Neal, Neale, Neall, Nealon, Nealson,
    Nealy, Ned, Neddie, Neddy, Neel, Nels, Nelsen, Nero, Neron, Nester, Nestor, Nev, Nevil, Nevile, Neville,
    Nevin, Nevins, Newton, Niccolo, Nichols, Nickey, Nickolas, Nico, Niles, Nilson, Niven, Noach, Noam, Noble,
    Noe, Nolan, Noland, Norm, Normie, Norris, Northrop, Northrup, Norton, Norwood, Nunzio, Obadiah, Obadias,
    Oberon, Obie, Octavius, Odell, Odie, Odin, Odysseus, Olag, Olin, Olle, Oral, Oran, Orazio, Orbadiah, Oren,
    Orin, Orion, Orren, Orrin, Orson, Orton, Orville, Osbert, Osborn, Osborne, Osbourn, Osbourne, Osgood,
    Osmond, Osmund, Ossie, Oswald, Oswell, Otes, Othello, Otho, Otis, Ozzie, Ozzy, Pace, Paco, Paddie, Paddy,
    Padraig, Pail, Palmer, Park, Parke, Parker, Parnell, Parrnell, Parry, Parsifal, Partha, Pasquale, Pate,
    Patel, Paten, Patin, Paton, Patric, Patricio, Patrik, Pearce, Peirce, Pembroke, Penn, Penrod, Pepe, Pepillo,
    Pepito, Perceval, Percival, Percy, Petey, Petr, Peyter, Peyton, Philbert, Phillip, Phillipe, Phillipp,
    Phineas, Phip, Pierce, Pierson, Piggy, Pincas, Pinchas, Pincus, Pip, Plato, Poul, Powell, Praneetf, Prasad,
    Prasun, Prent, Prentice, Prentiss, Prescott, Preston, Price, Prince, Pryce, Puff, Purcell, Putnam, Quent,
    Quiggly, Quigly, Quigman, Quill, Quillan, Quincey, Quincy, Quinlan, Quint, Quintin, Quinton, Quintus,
    Rab, Rabbi, Rabi, Rad, Radcliffe, Rafe, Ragnar, Raimund, Rajeev, Ram, Ramon, Ramsay, Ramsey, Rand, Randal,
    Randall, Randell, Randolf, Randolph, Ransell, Ransom, Raphael, Ravil, Rawley, Raymund, Raymundo, Raynard,
    Rayner, Raynor, Reagan, Red, Redford, Redmond, Reece, Reed, Rees, Reese, Reg, Regen, Reggis, Reggy, Reginald,
    Reginauld, Reid, Reilly, Reinhold, Rem, Remington, Remus, Renado, Renaldo, Renard, Renato, Reube, Reuben,
    Reuven, Reynard, Reynold, Reynolds, Rhett, Ric, Rice, Rich, Richardo, Richie, Richmond, Richy, Rickard,
    Rickey, Rik, Riley, Rinaldo, Ripley, Ritch, Ritchie, Roarke, Robb, Robbert, Robinson, Rochester, Rockwell,
    Rocky, Rodd, Roddie, Roddy, Roderic, Roderich, Roderick, Roderigo, Rodge, Rodger, Rodney, Rodolfo, Rodolph,
    Rodrick, Rodrique, Rog, Rogers, Roice, Rolando, Rolfe, Rolland, Rollin, Rollins, Rollo, Rolph, Romeo,
    Ronen, Roni, Roosevelt, Roscoe, Roth, Rourke, Rowland, Royal, Royce, Rube, Ruben, Rubin, Rudd, Ruddie,
    Ruddy, Rudie, Rudiger, Rudolfo, Rudolph, Rudyard, Rufe, Rufus, Ruperto, Russ, Russel, Rustie, Rustin,
    Rusty, Rutger, Rutherford, Rutledge, Rutter, Salem, Salmon, Salomo, Salomon, Salomone, Salvidor, Sammie,
    Sampson, Samson, Samuele, Sancho, Sanders, Sanderson, Sandor, Sandro, Sanford, Sanson, Sansone, Sarge,
    Sargent, Saul, Sauncho, Saunder, Saunders, Saunderson, Saw, Sawyer, Sawyere, Sax, Saxon, Say, Sayer, Sayers,
    Sayres, Scarface, Schroeder, Schuyler, Scot, Scotti, Scottie, Seamus, Sebastiano, Sebastien, See, Selby,
    Selig, Sergeant, Seymour, Shadow, Shalom, Shamus, Shanan, Shannan, Shaughn, Shaw, Sheff, Sheffie, Sheffy,
    Shelden, Sheldon, Shelton, Shem, Shep, Shepard, Shepherd, Sheppard, Shepperd, Sheridan, Sherlock, Sherlocke,
    Sherman, Sherwin, Sherwood, Sherwynd, Shlomo, Sholom, Shorty, Shumeet, Shurlock, Shurlocke, Shurwood,
    Sid, Siddhartha, Sidnee, Sidney, Siegfried, Siffre, Sig, Sigfrid, Sigfried, Sigmund, Silas, Silvain, Silvan,
    Silvano, Silvanus, Silvester, Sim, Simeon, Simmonds, Sinclair, Sinclare, Sivert, Siward, Skell, Skelly,
    Skip, Skipp, Skipper, Skippie, Skippy, Skipton, Sky, Skye, Skylar, Skyler, Slade, Slim, Sloan, Sloane,
    Sly, Smith, Smitty, Socrates, Sollie, Solly, Solomon, Somerset, Sparky, Spence, Spencer, Spense, Spenser,
    Spike, Spiro, Spiros, Spud, Srinivas, Staffard, Stafford, Staford, Stan, Standford, Stanfield, Stanford,
    Stanislaw, Stanleigh, Stanly, Stanton, Stanwood, Stavros, Stearn, Stearne, Steffen, Stephan, Stephanus,
    Stern, Sterne, Stevie, Stevy, Stew, Steward, Stewart, Stig, Stillman, Stillmann, Sting, Stinky, Stirling,
    Stu, Sturgis, Sullivan, Sully, Sumner, Sutherland, Sutton, Swen, Syd, Sylvan, Sylvester, Tabb, Taber,
    Tabor, Tad, Tadd, Taddeo, Taddeus, Tadeas, Tailor, Tait, Taite, Talbert, Talbot, Tam, Tamas, Tan, Tann,
    Tanner, Tanney, Tannie, Tanny, Tarrance, Tarrant, Tarzan, Teador, Tedd, Tedie, Tedman, Tedmund, Tedrick,
    Temp, Templeton, Teodoor, Teodor, Teodorico, Teodoro, Terence, Terencio, Terrance, Terrel, Terrell, Terrence,
    Terrill, Thacher, Thad, Thaddeus, Thaddius, Thaddus, Thadeus, Thain, Thaine, Tharen, Thatch, Thatcher,
    Thaxter, Thayne, Thebault, Thedric, Thedrick, Theobald, Theodor, Theodore, Theodoric, Theophyllus, Thom,
    Thor, Thorn, Thorndike, Thornie, Thornton, Thorny, Thorpe, Thorstein, Thorvald, Thurstan, Thurston, Tibold,
    Tiebold, Tiebout, Tiler, Timothee, Timotheus, Tirrell, Tito, Titos, Titus, Tobiah, Tobias, Tobin, Tobit,
    Tod, Toddie, Toddy, Tomas, Tomkin, Tomlin, Tonnie, Tore, Torin, Torr, Torrance, Torre, Torrence, Torrey,
    Torrin, Torry, Town, Towney, Townie, Townsend, Towny, Traver, Tray, Tre, Tremain, Tremaine, Tremayne,
    Trent, Trenton, Trev, Trevar, Trever, Trey, Trip, Troy, Truman, Tuck, Tucker, Tuckie, Tucky, Tudor, Tull,
    Tulley, Tully, Turner, Ty, Tybalt, Tye, Tymon, Tymothy, Tynan, Tyrone, Tyrus, Tyson, Udale, Udall, Udell,
    Ugo, Ulberto, Uli, Ulick, Ulises, Ulric, Ulrick, Ulysses, Upton, Urban, Urbano, Urbanus, Uri, Uriah, Uriel,
    Urson, Vachel, Vail, Valdemar, Vance, Vasili, Vasilis, Vassili, Vassily, Vaughan, Vaughn, Venkat, Verge,
    Vergil, Vern, Verne, Vernen, Verney, Vernor, Vibhu, Vic, Vick, Vilhelm, Vince, Vincents, Virge, Virgil,
    Virgilio, Vito, Vlad, Vladamir, Voltaire, Wade, Wadsworth, Wain, Waine, Wainwright, Wait, Waite, Waiter,
    Wake, Wakefield, Wald, Waldemar, Walden, Waldo, Waldon, Waleed, Walker, Wallace, Wallache, Wallas, Walsh,
    Walt, Walther, Walton, Wang, Ward, Warde, Warden, Ware, Waring, Warner, Wash, Wat, Waverley, Waverly,
    Waylan, Wayland, Waylen, Waylin, Waylon, Webb, Weber, Webster, Weidar, Weider, Welbie, Welby, Welch, Wells,
    Welsh, Wendall, Wendel, Wendell, Wes, Wesley, Weslie, West, Westbrook, Westbrooke, Westleigh, Westley,
    Weston, Weylin, Wheeler, Whit, Whitaker, Whitby, Whitman, Whittaker, Wiatt, Wilber, Wilbert, Wilbur, Wilburn,
    Wilburt, Wilden, Wildon, Wilek, Wiley, Wilfred, Wilfrid, Willard, Willdon, Willey, Willis, Willmott, Wilmar,
    Wilmer, Wilson, Wilt, Wilton, Win, Windham, Winfield, Winford, Winfred, Winifield, Winn, Winslow, Winston,
    Winthrop, Winton, Wit, Witold, Wittie, Witty, Wolf, Wolfie, Wolfram, Wolfy, Woochang, Wood, Woodie, Woodman,
    Woodrow, Woody, Worden, Worth, Worthington, Worthy, Wright, Wyatan, Wyatt, Wye, Wylie, Wyn, Wyndham, Wynton,
    Xenos, Xerxes, Xever, Ximenes, Ximenez, Xymenes, Yaakov, Yacov, Yale, Yanaton, Yance, Yancey, Yancy, Yank,
    Yankee, Yard, Yardley, Yehudi, Yigal, Yule, Zach, Zacharia, Zachariah, Zacharias, Zacharie, Zacherie,
    Zachery, Zack, Zackariah, Zak, Zalman, Zane, Zared, Zary, Zeb, Zebadiah, Zebedee, Zebulen, Zebulon, Zechariah,
    Zed, Zedekiah, Zeke, Zelig, Zerk, Zeus, Zippy, Zollie, Zolly, Zorro]
  female: [Abagael, Abagail, Abbe, Abbi, Abigael, Abigale, Abra, Acacia, Ada, Adah, Adaline, Adara, Addis,
    Adela, Adele, Adelice, Adelina, Adelind, Adella, Adelle, Adena, Adey, Adi, Adiana, Adina, Adora, Adore,
    Adoree, Adorne, Adrea, Adria, Adriaens, Adriane, Adrianna, Adrianne, Adriena, Adrienne, Aeriel, Aeriela,
    Aeriell, Ag, Agace, Agata, Agatha, Aggi, Aggie, Aggy, Agna, Agnella, Agnes, Agnese, Agnesse, Agneta, Agnola,
    Agretha, Aida, Aidan, Aigneis, Aila, Ailee, Aileen, Ailene, Ailey, Aili, Ailina, Ailyn, Aimee, Aimil,
    Aina, Aindrea, Ainslee, Ainsley, Ainslie, Alaine, Alameda, Alana, Alanah, Alane, Alanna, Alayne, Albertina,
    Albertine, Albina, Alecia, Aleda, Aleece, Aleecia, Aleen, Alejandrina, Alena, Alene, Aleta, Alethea, Alexa,
    Alexandrina, Alexi, Alexia, Alexina, Alexine, Alfreda, Alia, Alica, Alicea, Alida, Alidia, Alina, Alis,
    Alisa, Alisha, Alissa, Alisun, Aliza, Alla, Alleen, Allegra, Allene, Alli, Allianora, Allina, Allis, Allissa,
    Allsun, Ally, Allyce, Allys, Allyson, Alma, Almeda, Almeria, Almeta, Almira, Almire, Aloise, Aloisia,
    Aloysia, Alpa, Althea, Alvera, Alvina, Alvinia, Alvira, Alyce, Alyda, Alys, Alysa, Alyse, Alysia, Alyson,
    Alyss, Alyssa, Amabel, Amabelle, Amalea, Amalee, Amaleta, Amalia, Amalie, Amalita, Amalle, Amandi, Amandie,
    Amandy, Amara, Amargo, Amata, Amberly, Ambrosia, Ambur, Ame, Amelia, Amelie, Amelina, Ameline, Amelita,
    Amity, Ammamaria, Anabel, Anabella, Anabelle, Anais, Analiese, Analise, Anallese, Anallise, Anastasie,
    Anastassia, Anatola, Andee, Andi, Andra, Andreana, Andree, Andria, Andriana, Andriette, Andromache, Andromeda,
    Anestassia, Anet, Anett, Anetta, Anette, Ange, Angele, Angelia, Angelica, Angelina, Angeline, Angelique,
    Angelita, Angelle, Angil, Angy, Ania, Anica, Anissa, Anita, Anitra, Anja, Anjanette, Anjela, Annabal,
    Annabel, Annabela, Annabell, Annabella, Annabelle, Annadiana, Annadiane, Annalee, Annaliese, Annalisa,
    Annalise, Annalyse, Annamari, Annamaria, Annamarie, Annecorinne, Anneliese, Annelise, Annetta, Anni, Annice,
    Annissa, Annmaria, Annmarie, Annnora, Annora, Anny, Anselma, Ansley, Anstice, Anthe, Anthea, Anthia, Antonetta,
    Antonia, Antonie, Antonietta, Antonina, Anya, Aphrodite, Appolonia, April, Aprilette, Ara, Arabel, Arabela,
    Arabele, Arabella, Arabelle, Arda, Ardath, Ardeen, Ardelia, Ardelis, Ardella, Ardelle, Arden, Ardene,
    Ardenia, Ardine, Ardis, Ardith, Ardra, Ardyce, Ardys, Ardyth, Aretha, Ariadne, Ariana, Arianne, Aridatha,
    Ariela, Ariella, Arielle, Arlana, Arlee, Arleen, Arlen, Arlena, Arlene, Arleta, Arleyne, Arlie, Arliene,
    Arlina, Arlinda, Arline, Arly, Arlyn, Arlyne, Aryn, Ashely, Ashlee, Ashleigh, Ashlen, Ashli, Ashlie, Ashly,
    Asia, Astra, Astrix, Atalanta, Athena, Athene, Atlante, Auberta, Aubine, Aubree, Aubrette, Aubrie, Aubry,
    Audi, Audie, Audra, Audre, Audrie, Audry, Audrye, Audy, Augusta, Augustina, Aurea, Aurel, Aurelea, Aurelia,
    Aurelie, Auria, Aurie, Aurilia, Aurlie, Auroora, Aurora, Austina, Austine, Ava, Aveline, Averyl, Avie,
    Aviva, Avivah, Avrit, Ayn, Bab, Babara, Babette, Babita, Babs, Bambi, Bambie, Bamby, Barb, Barbabra, Barbaraanne,
    Barbe, Barbee, Barbette, Barbey, Barbi, Barbie, Barbra, Barby, Bari, Basia, Bathsheba, Batsheva, Bea,
    Beatrice, Beatrisa, Bebe, Becca, Becka, Becki, Beckie, Becky, Bee, Beilul, Beitris, Bekki, Belia, Belicia,
    Belinda, Belita, Bell, Bella, Bellamy, Bellanca, Bellina, Belva, Belvia, Bendite, Benedetta, Benedicta,
    Benedikta, Benetta, Benita, Benni, Benoite, Berenice, Beret, Berget, Berna, Bernadene, Bernadina, Bernadine,
    Bernardina, Bernardine, Bernelle, Bernete, Bernetta, Bernette, Berni, Bernice, Bernita, Berny, Berri,
    Berrie, Berry, Berta, Berte, Bertha, Berti, Bertina, Bertine, Berty, Beryl, Beryle, Bess, Bessie, Bessy,
    Bethanne, Bethany, Bethena, Bethina, Betsey, Betsy, Betta, Bette, Betteann, Betteanne, Betti, Bettie,
    Bettine, Bettye, Beulah, Bev, Beverie, Beverlee, Beverlie, Bevvy, Bianca, Bianka, Biddy, Bidget, Billi,
    Binni, Binnie, Binny, Bird, Birdie, Birgitta, Blaire, Blakelee, Blakeley, Blanch, Blancha, Blinni, Blinnie,
    Blinny, Bliss, Blisse, Blithe, Blondell, Blondelle, Blondie, Blondy, Blythe, Bobbette, Bobbi, Bobette,
    Bobina, Bobine, Bobinette, Bonita, Bonnee, Bonni, Bonny, Brana, Brandais, Brande, Brandea, Brandice, Brandie,
    Brandise, Brea, Breanne, Brear, Bree, Breena, Bren, Brena, Brenda, Brenn, Brenna, Bria, Briana, Brianna,
    Brianne, Bride, Bridget, Bridgett, Bridgette, Bridie, Brier, Brietta, Brigid, Brigida, Brigit, Brigitta,
    Brina, Briney, Briny, Brit, Brita, Britaney, Britani, Briteny, Britney, Britni, Britta, Brittan, Brittany,
    Britte, Brittney, Brunella, Brunhilda, Brunhilde, Bryana, Bryna, Brynn, Brynna, Brynne, Buffy, Bunni,
    Bunnie, Bunny, Burta, Cabrina, Cacilia, Cacilie, Caitlin, Caitrin, Calida, Calla, Calley, Calli, Callida,
    Callie, Cally, Calypso, Camala, Camel, Camella, Camellia, Cameo, Cami, Camile, Camilla, Cammi, Cammie,
    Candace, Candi, Candice, Candida, Candide, Candie, Candis, Candra, Candy, Cappella, Caprice, Cara, Caralie,
    Caren, Carena, Caresa, Caressa, Caresse, Cari, Caria, Carie, Caril, Carilyn, Carin, Carina, Cariotta,
    Carissa, Carita, Caritta, Carlee, Carleen, Carlen, Carlena, Carlene, Carley, Carli, Carlina, Carline,
    Carlisle, Carlita, Carlota, Carlotta, Carly, Carlye, Carlyn, Carlynn, Carlynne, Carma, Carmela, Carmelia,
    Carmelina, Carmelita, Carmella, Carmelle, Carmina, Carmita, Carmon, Caro, Carol, Carola, Carolan, Carolann,
    Carolee, Caroleen, Carolie, Carolin, Carolina, Caroljean, Carolyn, Carolyne, Carolynn, Caron, Carree,
    Carri, Carrissa, Carrol, Carry, Caryn, Casandra, Casi, Casia, Casie, Cassandra, Cassandre, Cassandry,
    Cassaundra, Cassey, Cassi, Cassie, Cassondra, Cassy, Catarina, Cate, Caterina, Catha, Catharina, Catharine,
    Cathe, Cathee, Catherin, Catherina, Cathi, Cathie, Cathleen, Cathlene, Cathrin, Cathrine, Cathryn, Cathy,
    Cathyleen, Cati, Catie, Catina, Catlaina, Catlee, Catlin, Catrina, Catriona, Caty, Cayla, Cecelia, Cecile,
    Ceciley, Cecilia, Cecilla, Cecily, Ceil, Cele, Celene, Celesta, Celeste, Celestia, Celestina, Celestine,
    Celestyn, Celestyna, Celia, Celie, Celina, Celinda, Celine, Celinka, Celisse, Cesya, Chanda, Chandal,
    Chandra, Channa, Chantalle, Charil, Charin, Charis, Charissa, Charisse, Charita, Charity, Charla, Charlean,
    Charleen, Charlena, Charlene, Charline, Charlot, Charlott, Charlotta, Charmain, Charmaine, Charmane, Charmian,
    Charmine, Charmion, Charo, Charyl, Chastity, Chelsae, Chelsey, Chelsie, Chelsy, Chere, Cherey, Cheri,
    Cherianne, Cherice, Cherida, Cherie, Cherilyn, Cherilynn, Cherin, Cherise, Cherish, Cherlyn, Cherri, Cherrita,
    Cherry, Chery, Cherye, Cheslie, Chiarra, Chickie, Chicky, Chiquita, Chloe, Chloette, Chloris, Chriss,
    Chrissa, Chrissie, Christabel, Christabella, Christabelle, Christal, Christalle, Christan, Christean,
    Christel, Christen, Christi, Christiana, Christin, Christina, Christyna, Chrysa, Chrysler, Chrystal, Chryste,
    Chrystel, Ciara, Cicely, Cicily, Cilka, Cinda, Cindee, Cindelyn, Cinderella, Cindi, Cindie, Cindra, Cinnamon,
    Cissie, Cissy, Clarabelle, Claresta, Clareta, Claretta, Clarette, Clarey, Clari, Claribel, Clarice, Clarie,
    Clarinda, Clarine, Clarisa, Clarissa, Clarita, Clary, Claudelle, Claudetta, Claudina, Clea, Clemence,
    Clementia, Clementina, Clementine, Clemmy, Cleo, Cleopatra, Clerissa, Cleva, Clo, Cloe, Cloris, Clotilda,
    Codee, Codi, Codie, Coleen, Colene, Coletta, Colleen, Collete, Collette, Collie, Colly, Con, Concettina,
    Conchita, Concordia, Conney, Conni, Conny, Consolata, Constancia, Constancy, Constanta, Constantia, Constantina,
    Consuela, Consuelo, Cookie, Cora, Corabel, Corabella, Corabelle, Coral, Coraline, Coralyn, Cordelia, Cordelie,
    Cordey, Cordie, Cordula, Cordy, Coreen, Corella, Corena, Corenda, Corene, Coretta, Corette, Cori, Corie,
    Corilla, Corina, Corine, Corinna, Coriss, Corissa, Corliss, Corly, Cornela, Cornelia, Cornelle, Cornie,
    Corny, Correna, Correy, Corri, Corrianne, Corrina, Corrine, Corrinne, Corry, Cortney, Cosetta, Cosette,
    Courtenay, Cresa, Crissie, Crissy, Crista, Cristabel, Cristen, Cristi, Cristie, Cristin, Cristine, Cristionna,
    Cristy, Crysta, Crystal, Crystie, Cyb, Cybal, Cybel, Cybelle, Cybil, Cybill, Cyndi, Cyndy, Cynthea, Cynthia,
    Cynthie, Cynthy, Dacey, Dacia, Dacie, Dacy, Dael, Daffi, Daffie, Dafna, Dahlia, Daile, Daisey, Daisi,
    Daisie, Daisy, Dalenna, Dalila, Daloris, Damara, Damaris, Damita, Danell, Danella, Danelle, Danette, Dania,
    Danica, Danice, Daniele, Daniella, Danika, Danila, Danit, Danita, Danna, Danni, Dannye, Danya, Danyelle,
    Danyette, Daphene, Daphna, Daphne, Dara, Darb, Darbie, Darcee, Darcey, Darci, Darcie, Darda, Dareen, Darell,
    Darelle, Dari, Darice, Darla, Darleen, Darlene, Darline, Darsey, Darsie, Darya, Daryn, Dasha, Dasi, Dasie,
    Dasya, Datha, Daune, Daveen, Daveta, Davida, Davina, Davine, Davita, Dawna, Dayle, Dayna, Dea, Deana,
    Deanna, Deanne, Deb, Debbi, Debbie, Debbra, Debby, Debee, Debera, Debi, Debor, Debora, Debra, Dede, Dedie,
    Dedra, Dee, Deeann, Deeanne, Deedee, Deena, Deerdre, Dehlia, Deidre, Deina, Deirdre, Dela, Delaney, Delcina,
    Delcine, Delia, Delila, Delilah, Delinda, Delly, Delora, Delores, Deloria, Deloris, Delphina, Delphinia,
    Demeter, Demetra, Demetria, Dena, Deni, Denice, Denna, Denni, Deny, Denys, Denyse, Deonne, Desaree, Desdemona,
    Desirae, Desiree, Desiri, Deva, Devan, Devi, Devina, Devinne, Devondra, Devonna, Devonne, Devora, Dew,
    Di, Diahann, Diamond, Dian, Diandra, Dianemarie, Diann, Dianna, Dianne, Diannne, Didi, Dido, Diena, Dierdre,
    Dina, Dinah, Dinnie, Dinny, Dione, Dionne, Dita, Dixie, Dode, Dodi, Dodie, Dody, Doe, Doll, Dolley, Dolli,
    Dollie, Dolly, Dolora, Dolorita, Doloritas, Dominica, Dona, Donella, Donelle, Donetta, Donia, Donica,
    Donielle, Donnajean, Donnamarie, Donni, Dora, Doralia, Doralin, Doralyn, Doralynn, Doralynne, Dorcas,
    Dore, Doreen, Dorelia, Dorella, Dorelle, Dorena, Dorene, Doretta, Dorette, Dorey, Dori, Doria, Dorice,
    Dorie, Dorine, Dorisa, Dorise, Dorit, Dorita, Doro, Dorolice, Dorolisa, Dorotea, Doroteya, Dorothea, Dorothee,
    Dorree, Dorri, Dorrie, Dorris, Dorry, Dorthea, Dorthy, Dosi, Dot, Doti, Dotti, Dottie, Dotty, Dove, Drea,
    Dulce, Dulcea, Dulci, Dulcia, Dulciana, Dulcie, Dulcine, Dulcinea, Dulcy, Dulsea, Dusty, Dyan, Dyana,
    Dyane, Dyann, Dyanna, Dyanne, Dyna, Dynah, Eada, Eadie, Eadith, Ealasaid, Eartha, Easter, Eba, Ebba, Ebonee,
    Ebony, Eda, Eddi, Ede, Edee, Edeline, Eden, Edi, Edin, Edita, Editha, Edithe, Ediva, Edna, Edwina, Edy,
    Edyth, Edythe, Effie, Eileen, Eilis, Eimile, Eirena, Elaina, Elaine, Elana, Elane, Elayne, Elberta, Elbertina,
    Elbertine, Eleanor, Eleanora, Eleanore, Electra, Elene, Eleni, Elenore, Eleonora, Eleonore, Elfie, Elfreda,
    Elfrida, Elfrieda, Elga, Elianora, Elianore, Elicia, Elinor, Elinore, Elisabet, Elisabetta, Elissa, Elita,
    Eliza, Elizabet, Elka, Ella, Elladine, Ellene, Ellette, Elli, Ellie, Ellissa, Elly, Ellyn, Ellynn, Elmira,
    Elna, Elnora, Elnore, Eloisa, Eloise, Elonore, Elora, Elsa, Elsbeth, Else, Elsey, Elsi, Elsie, Elsinore,
    Elspeth, Elsy, Elva, Elvera, Elvina, Elwina, Elwira, Elyn, Elyse, Elysee, Elysha, Elysia, Elyssa, Em,
    Ema, Emalee, Emalia, Emanuela, Emelda, Emelia, Emelina, Emeline, Emelita, Emelyne, Emera, Emilee, Emili,
    Emilia, Emiline, Emlyn, Emlynn, Emlynne, Emmalee, Emmaline, Emmalyn, Emmalynn, Emmalynne, Emmeline, Emmey,
    Emmi, Emmie, Emmye, Emogene, Emyle, Emylee, Endora, Engracia, Enid, Enrica, Enrichetta, Enrika, Enriqueta,
    Enya, Eolanda, Eolande, Eran, Erda, Erena, Erica, Ericha, Ericka, Erika, Erina, Erinn, Erinna, Erma, Ermengarde,
    Ermentrude, Ermina, Erminia, Erminie, Erna, Ernaline, Ernesta, Ernestine, Ertha, Eryn, Esma, Esmaria,
    Esmeralda, Esmerelda, Essa, Essie, Essy, Esta, Estel, Estele, Estell, Estella, Ester, Esther, Estrella,
    Estrellita, Ethel, Ethelda, Ethelin, Ethelind, Etheline, Ethelyn, Ethyl, Etta, Etti, Ettie, Etty, Eudora,
    Eugenia, Eugenie, Eugine, Eula, Eulalie, Eunice, Euphemia, Eustacia, Evaleen, Evangelia, Evangelin, Evangelina,
    Evangeline, Evania, Evanne, Eve, Eveleen, Evelina, Eveline, Evette, Evey, Evie, Evita, Evonne, Evvie,
    Evvy, Evy, Eyde, Eydie, Fabrianne, Fae, Faina, Faith, Fallon, Fanchette, Fanchon, Fancie, Fancy, Fanechka,
    Fania, Fanni, Fannie, Fanya, Fara, Farand, Farica, Farra, Farrah, Farrand, Faun, Faunie, Faustina, Faustine,
    Fawn, Fawna, Fawne, Fawnia, Fay, Faydra, Faye, Fayette, Fayina, Fayre, Fayth, Faythe, Fedora, Felecia,
    Felicdad, Felicia, Felicity, Felicle, Felipa, Felisha, Felita, Feliza, Fenelia, Feodora, Ferdinanda, Ferdinande,
    Fern, Fernande, Fernandina, Ferne, Fey, Fiann, Fianna, Fidela, Fidelia, Fidelity, Fifi, Fifine, Filia,
    Filide, Filippa, Fina, Fionna, Fionnula, Fiorenze, Fleurette, Flo, Flor, Flora, Florance, Florella, Florencia,
    Florentia, Florenza, Florette, Flori, Floria, Florice, Florie, Florina, Florinda, Floris, Florri, Florrie,
    Florry, Flory, Flossi, Flossie, Flossy, Flower, Fortuna, Francene, Frances, Francesmary, Francine, Francisca,
    Franciska, Francoise, Francyne, Franni, Frannie, Franny, Frayda, Freda, Freddi, Fredelia, Frederica, Fredericka,
    Fredi, Fredia, Fredra, Fredrika, Freida, Frieda, Friederike, Fulvia, Gabbey, Gabbi, Gabbie, Gabey, Gabi,
    Gabie, Gabriella, Gabriellia, Gabrila, Gaby, Gae, Gael, Garland, Garnet, Garnette, Gates, Gavra, Gavrielle,
    Gayla, Gayleen, Gaylene, Gaynor, Gelya, Gen, Gena, Geneva, Genevieve, Genevra, Genia, Genna, Genni, Gennie,
    Gennifer, Genny, Genovera, Genvieve, Georgeanna, Georgeanne, Georgena, Georgeta, Georgetta, Georgiamay,
    Georgiana, Georgianna, Georgianne, Georgina, Georgine, Gera, Geralda, Geraldina, Geraldine, Gerda, Gerhardine,
    Gerianna, Gerianne, Gerladina, Germana, Gerrie, Gerrilee, Gert, Gerta, Gerti, Gertie, Gertrud, Gertruda,
    Gertrude, Gertrudis, Gerty, Giacinta, Giana, Gianina, Gianna, Gigi, Gilberta, Gilberte, Gilbertina, Gilbertine,
    Gilda, Gillan, Gilli, Gillian, Gillie, Gilligan, Gilly, Gina, Ginelle, Ginevra, Ginni, Ginnie, Ginnifer,
    Ginny, Gipsy, Giralda, Gisele, Gisella, Giselle, Gita, Gizela, Glad, Gladi, Gladis, Gladys, Gleda, Glenda,
    Glenine, Glenna, Glennie, Glennis, Glori, Gloriana, Gloriane, Glorianna, Glory, Glyn, Glynda, Glynis,
    Glynnis, Godiva, Goldarina, Goldi, Goldia, Goldie, Goldina, Goldy, Gracia, Gracie, Gratia, Gratiana, Gray,
    Grayce, Grazia, Gredel, Greer, Gretal, Grete, Gretel, Grethel, Gretna, Gretta, Grier, Griselda, Grissel,
    Guendolen, Guenevere, Guenna, Guglielma, Gui, Guillema, Guillemette, Guinevere, Guinna, Gunilla, Gunvor,
    Gusella, Gussi, Gussie, Gussy, Gusta, Gusti, Gustie, Gusty, Gwen, Gwendolen, Gwendolin, Gwendolyn, Gweneth,
    Gwenette, Gwenn, Gwenneth, Gwenni, Gwennie, Gwenny, Gwenora, Gwenore, Gwyn, Gwyneth, Gwynne, Gypsy, Hadria,
    Hailee, Haily, Halette, Hali, Halie, Halimeda, Halley, Halli, Hallie, Hally, Hana, Hanna, Hanni, Hannie,
    Hannis, Hanny, Happy, Harlene, Harli, Harlie, Harmonia, Harmonie, Harmony, Harri, Harrie, Harriet, Harriett,
    Harrietta, Harriette, Harriot, Harriott, Hatti, Hattie, Hatty, Havivah, Hayley, Heda, Hedda, Heddi, Heddie,
    Hedi, Hedvig, Hedwig, Hedy, Heida, Heide, Heidie, Helaina, Helaine, Helena, Helene, Helge, Helise, Hellene,
    Helli, Heloise, Helsa, Helyn, Hendrika, Henka, Henrieta, Henrietta, Henryetta, Hephzibah, Hermia, Hermina,
    Hermine, Herminia, Hermione, Herta, Hertha, Hester, Hesther, Hestia, Hetti, Hettie, Hetty, Hilarie, Hilda,
    Hildagard, Hildagarde, Hilde, Hildegaard, Hildegarde, Hildy, Hilliary, Hinda, Holley, Holli, Hollie, Hollyanne,
    Honey, Honor, Honoria, Hope, Horatia, Hortensia, Hulda, Hyacinth, Hyacintha, Hyacinthe, Hyacinthia, Hyacinthie,
    Hynda, Ianthe, Ibbie, Ibby, Ida, Idalia, Idalina, Idaline, Idell, Idelle, Idette, Ilana, Ileana, Ileane,
    Ilene, Ilise, Ilka, Illa, Ilona, Ilsa, Ilse, Ilysa, Ilyse, Ilyssa, Imelda, Imogen, Imogene, Imojean, Ina,
    Inci, Ines, Inesita, Inessa, Inez, Inga, Ingaberg, Ingaborg, Inge, Ingeberg, Ingeborg, Inger, Ingunna,
    Inna, Ioana, Iolande, Iolanthe, Iona, Iormina, Irena, Irene, Iris, Irita, Irma, Isabeau, Isabelita, Isabella,
    Isadora, Isahella, Iseabal, Isidora, Isis, Isobel, Issi, Issie, Issy, Ivett, Ivette, Ivie, Ivonne, Ivory,
    Ivy, Izabel, Izzi, Jacenta, Jacinta, Jacintha, Jacinthe, Jackelyn, Jacki, Jacklin, Jacklyn, Jackquelin,
    Jackqueline, Jaclin, Jaclyn, Jacquelin, Jacquelyn, Jacquelynn, Jacquenetta, Jacquenette, Jacquetta, Jacquette,
    Jacqui, Jacquie, Jacynth, Jada, Jade, Jaimie, Jaine, Jaleh, Jami, Jamima, Jammie, Jana, Janaya, Janaye,
    Jandy, Janean, Janeczka, Janeen, Janel, Janela, Janella, Janelle, Janene, Janenna, Janessa, Janeta, Janetta,
    Janette, Janeva, Janey, Jania, Janice, Janie, Janifer, Janina, Janis, Janith, Janka, Janna, Jannel, Jannelle,
    Janot, Jany, Jaquelin, Jaquelyn, Jaquenetta, Jaquenette, Jaquith, Jasmin, Jasmina, Jasmine, Jayme, Jaymee,
    Jayne, Jaynell, Jazmin, Jeana, Jeane, Jeanelle, Jeanette, Jeanie, Jeanine, Jeanna, Jeannie, Jehanna, Jelene,
    Jemie, Jemima, Jemimah, Jemmie, Jemmy, Jen, Jena, Jenda, Jenelle, Jenette, Jeni, Jenica, Jeniece, Jenifer,
    Jeniffer, Jenilee, Jenine, Jenn, Jenna, Jennee, Jennette, Jenni, Jennica, Jennie, Jennilee, Jennine, Jeraldine,
    Jeralee, Jeri, Jerrilee, Jerrilyn, Jerrine, Jerrylee, Jessa, Jessalin, Jessalyn, Jessamine, Jessamyn,
    Jesselyn, Jessi, Jessika, Jessy, Jewel, Jewell, Jewelle, Jillana, Jillane, Jillayne, Jilleen, Jillene,
    Jilli, Jillian, Jillie, Jilly, Jinny, JoAnn, JoAnne, Joana, Joane, Joanie, Joann, Joanna, Joanne, Joannes,
    Jobey, Jobi, Jobie, Jobina, Joby, Jobye, Jobyna, Jocelin, Joceline, Jodee, Joela, Joelie, Joell, Joella,
    Joelle, Joellen, Joelly, Joellyn, Joelynn, Joete, Johanna, Johannah, Johnette, Johnna, Joice, Jojo, Jolee,
    Joleen, Jolene, Joletta, Jolie, Joline, Joly, Jolyn, Jolynn, Jonell, Joni, Jonie, Jonis, Jordain, Jordana,
    Jordanna, Jorey, Jori, Jorie, Jorrie, Jorry, Joscelin, Josee, Josefa, Joselyn, Josepha, Josephina, Josephine,
    Josey, Josi, Josie, Joslyn, Josselyn, Josy, Jourdan, Joya, Joyan, Joyann, Joycelin, Joye, Joyous, Judi,
    Judie, Juditha, Judye, Julee, Juli, Juliana, Juliane, Juliann, Julianna, Julianne, Julienne, Juliet, Julieta,
    Julietta, Julina, Juline, Julissa, Julita, June, Junette, Junia, Junie, Junina, Justina, Jyoti, Kaari,
    Kacey, Kacie, Kacy, Kai, Kaia, Kaila, Kaile, Kailey, Kaitlin, Kaitlyn, Kaitlynn, Kaja, Kakalina, Kala,
    Kaleena, Kali, Kalie, Kalila, Kalina, Kalinda, Kalindi, Kalli, Kally, Kameko, Kamila, Kamilah, Kamillah,
    Kandace, Kandy, Kania, Kanya, Kara, Karalee, Karalynn, Kare, Karee, Karena, Kari, Karia, Karie, Karil,
    Karilynn, Karina, Kariotta, Karisa, Karissa, Karita, Karla, Karlee, Karleen, Karlen, Karlene, Karlie,
    Karlotta, Karlotte, Karly, Karlyn, Karmen, Karna, Karol, Karola, Karole, Karolina, Karoline, Karoly, Karon,
    Karrah, Karrie, Karry, Kary, Karyl, Karylin, Karyn, Kasey, Kass, Kassandra, Kassey, Kassi, Kassia, Kassie,
    Kaster, Kat, Kata, Katalin, Katee, Katerina, Katerine, Katey, Kath, Katha, Katharina, Katharine, Katharyn,
    Kathe, Katheleen, Katherina, Katherine, Katheryn, Kathi, Kathie, Kathlene, Kathlin, Kathrine, Kathryn,
    Kathryne, Kathy, Kathye, Kati, Katina, Katine, Katinka, Katleen, Katlin, Katrina, Katrine, Katrinka, Katti,
    Kattie, Katuscha, Katusha, Katy, Katya, Kay, Kaycee, Kaye, Kayla, Kayle, Kaylee, Kayley, Kaylil, Kaylyn,
    Kee, Keeley, Keelia, Keely, Kelcey, Kelci, Kelcie, Kelcy, Kelila, Kelli, Kellia, Kellie, Kellina, Kellsie,
    Kellyann, Kelsi, Kelsy, Kendra, Kendre, Kenna, Keren, Keri, Keriann, Kerianne, Kerri, Kerrie, Kerrill,
    Kerrin, Kerstin, Kesley, Keslie, Kessia, Kessiah, Ketti, Kettie, Ketty, Kevina, Kevyn, Ki, Kia, Kiah,
    Kial, Kiele, Kiersten, Kikelia, Kiley, Kimberlee, Kimberley, Kimberli, Kimberlyn, Kimbra, Kimmi, Kimmie,
    Kimmy, Kinna, Kipp, Kippie, Kippy, Kira, Kirbee, Kirbie, Kiri, Kirsteni, Kirsti, Kirstie, Kirstin, Kirstyn,
    Kissee, Kissiah, Kissie, Kitti, Kittie, Kitty, Kizzee, Kizzie, Klara, Klarika, Klarrisa, Konstance, Konstanze,
    Koo, Kora, Koral, Koralle, Kordula, Kore, Korella, Koren, Koressa, Kori, Korie, Korney, Korrie, Korry,
    Kourtney, Krissie, Krissy, Krista, Kristal, Kristan, Kriste, Kristel, Kristen, Kristi, Kristien, Kristin,
    Kristina, Kristine, Kristy, Kristyn, Krysta, Krystal, Krystalle, Krystle, Krystyna, Kyla, Kylen, Kylie,
    Kylila, Kylynn, Kym, Kynthia, Kyrstin, Lacee, Lacey, Lacie, Lacy, Ladonna, Laina, Lainey, Lamb, Lana,
    Lanette, Laney, Lani, Lanie, Lanita, Lanna, Lanni, Lara, Laraine, Lari, Larina, Larine, Larissa, Lark,
    Laryssa, Latashia, Latia, Latisha, Latrena, Latrina, Lauraine, Laural, Lauralee, Lauree, Laureen, Laurel,
    Laurella, Laurena, Laurene, Lauretta, Laurette, Lauri, Laurianne, Laurice, Lauryn, Lavena, Laverna, Laverne,
    Lavina, Lavinia, Lavinie, Layne, Layney, Lea, Leah, Leandra, Leann, Leanna, Leanne, Leanor, Leanora, Lebbie,
    Leda, LeeAnn, Leeann, Leeanne, Leela, Leelah, Leena, Leesa, Leese, Legra, Leia, Leiah, Leigha, Leilah,
    Leisha, Lela, Lelah, Lelia, Lena, Lenee, Lenette, Lenka, Lenna, Lenora, Lenore, Leodora, Leoine, Leola,
    Leoline, Leona, Leonanie, Leonelle, Leonie, Leonora, Leonore, Leontine, Leontyne, Leora, Leorah, Leshia,
    Lesli, Lesly, Lesya, Leta, Lethia, Leticia, Letisha, Letitia, Letta, Letti, Lettie, Letty, Leyla, Lezlie,
    Lia, Lian, Liana, Liane, Lianna, Lianne, Lib, Libbey, Libbi, Libbie, Libby, Licha, Lida, Lidia, Lil, Lila,
    Lilah, Lilas, Lilia, Lilias, Lilith, Lilla, Lilli, Lillian, Lillis, Lilllie, Lilly, Lily, Lilyan, Lina,
    Lindi, Lindie, Lindsy, Linea, Linell, Linet, Linette, Linn, Linnea, Linnell, Linnet, Linnie, Linzy, Liora,
    Liorah, Lira, Lisabeth, Lisandra, Lisbeth, Lisetta, Lisette, Lisha, Lishe, Lissa, Lissi, Lissie, Lissy,
    Lita, Liuka, Livia, Liza, Lizabeth, Lizbeth, Lizette, Lizzie, Lizzy, Loella, Loise, Lola, Lolande, Loleta,
    Lolita, Lolly, Lona, Lonee, Loni, Lonna, Lonni, Lora, Lorain, Loraine, Loralee, Loralie, Loralyn, Loree,
    Loreen, Lorelei, Lorelle, Lorena, Lorene, Lorenza, Loretta, Lorettalorna, Lorette, Lori, Loria, Lorianna,
    Lorianne, Lorie, Lorilee, Lorilyn, Lorinda, Lorine, Lorita, Lorna, Lorrayne, Lorri, Lorrin, Lorry, Lory,
    Lotta, Lotte, Lotti, Lottie, Lotty, Louella, Louisa, Louisette, Luana, Luanna, Luci, Lucia, Luciana, Lucila,
    Lucilia, Lucille, Lucina, Lucinda, Lucine, Lucita, Lucky, Lucretia, Luella, Luelle, Luise, Lula, Lulita,
    Lulu, Luna, Lura, Lurette, Lurleen, Lurlene, Lurline, Lusa, Lust, Lyda, Lydia, Lynda, Lynde, Lyndel, Lyndell,
    Lyndsay, Lyndsey, Lyndsie, Lyndy, Lynea, Lynelle, Lynett, Lynette, Lynna, Lynne, Lynnea, Lynnell, Lynnelle,
    Lynnet, Lynnett, Lynnette, Lynsey, Lysandra, Lyssa, Mab, Mabel, Mabelle, Mable, Mada, Madalena, Madalyn,
    Maddalena, Maddi, Madel, Madelaine, Madelena, Madelene, Madelin, Madelina, Madeline, Madella, Madelle,
    Madelon, Madelyn, Madge, Madlen, Madlin, Madona, Madonna, Mady, Mae, Maegan, Mag, Magda, Magdaia, Magdalen,
    Magdalena, Magdalene, Maggee, Maggi, Maggie, Maggy, Magna, Mahala, Mahalia, Maia, Maible, Maiga, Mair,
    Mairead, Maisey, Maisie, Mala, Malanie, Malcah, Malena, Malia, Malina, Malinda, Malinde, Malissa, Malissia,
    Malka, Malkah, Mallissa, Mallorie, Mallory, Malorie, Malory, Malva, Malvina, Malynda, Mame, Mamie, Manda,
    Mandi, Mandie, Mandy, Manya, Mara, Marabel, Marcela, Marcelia, Marcella, Marcellina, Marcelline, Marchelle,
    Marci, Marcia, Marcie, Marcile, Marcille, Marcy, Mareah, Maren, Marena, Maressa, Marga, Margalit, Margalo,
    Margareta, Margarete, Margaretha, Margarethe, Margaretta, Margarette, Margeaux, Margery, Marget, Margette,
    Margi, Margie, Margit, Marglerite, Margo, Margret, Margurite, Margy, Mariann, Marianna, Maribel, Maribelle,
    Maribeth, Marice, Maridel, Marieann, Mariejeanne, Mariel, Mariele, Mariellen, Mariette, Marigold, Marijo,
    Marika, Marilee, Marilin, Marillin, Marilyn, Marinna, Mariquilla, Maris, Marisa, Mariska, Marissa, Marit,
    Marita, Maritsa, Mariya, Marj, Marja, Marje, Marji, Marjie, Marjory, Marjy, Marketa, Marla, Marlane, Marleah,
    Marlee, Marleen, Marlena, Marlene, Marley, Marlie, Marline, Marlyn, Marna, Marney, Marni, Marnia, Marnie,
    Marquita, Marrilee, Marris, Marrissa, Marry, Marsha, Marsiella, Martelle, Martguerita, Martha, Marthena,
    Marti, Martica, Martita, Martynne, Marya, Maryangelyn, Maryann, Maryanna, Maryanne, Marybelle, Marybeth,
    Maryellen, Maryjane, Maryjo, Maryl, Marylee, Marylin, Marylinda, Marylou, Marylynne, Maryrose, Marys,
    Marysa, Masha, Matelda, Mathilda, Matilda, Matilde, Maude, Maudie, Maura, Maure, Maureen, Maureene, Maurene,
    Maurine, Maurita, Mavis, Mavra, Maxi, Maxine, Maxy, May, Maya, Maybelle, Mayda, Maye, Meagan, Meaghan,
    Meara, Mechelle, Meg, Megen, Meggan, Meggi, Meggie, Meggy, Meghann, Mehetabel, Meira, Mela, Melamie, Melanie,
    Melantha, Melany, Melba, Melesa, Melessa, Melicent, Melina, Melinda, Melinde, Melisa, Melisande, Melisandra,
    Melisenda, Melisent, Melisse, Melita, Melitta, Mella, Melli, Mellicent, Mellie, Mellisa, Mellisent, Mellissa,
    Melloney, Melly, Melodee, Melodie, Melody, Melonie, Melony, Melosa, Melva, Mercie, Mercy, Meredithe, Meridel,
    Meridith, Meriel, Merilee, Merilyn, Meris, Merissa, Merl, Merla, Merlina, Merline, Merna, Merola, Merralee,
    Merridie, Merrie, Merrielle, Merrile, Merrilee, Merrili, Merrily, Mersey, Mia, Micaela, Michaela, Michaelina,
    Michaeline, Michaella, Michelina, Michell, Micki, Midge, Mignon, Mignonne, Miguela, Miguelita, Mikako,
    Mildred, Mildrid, Milena, Milicent, Milissent, Milka, Milli, Millie, Millisent, Milly, Milzie, Mimi, Mina,
    Minda, Mindy, Minerva, Minetta, Minette, Minna, Minni, Minnie, Minny, Minta, Miquela, Mira, Mirabel, Mirabella,
    Mirabelle, Miran, Miranda, Mireielle, Mirella, Mirelle, Miriam, Mirilla, Mirna, Misha, Missie, Missy,
    Misti, Misty, Mitra, Mitzi, Mmarianne, Modesta, Modestia, Modestine, Modesty, Moina, Moira, Moll, Mollee,
    Molli, Mollie, Mommy, Monah, Monica, Mora, Moreen, Morena, Morgana, Morganica, Morganne, Morgen, Moria,
    Morissa, Morna, Moya, Moyna, Moyra, Mozelle, Mufi, Mufinella, Muire, Mureil, Murial, Myna, Myra, Myrah,
    Myranda, Myrilla, Myrle, Myrlene, Myrna, Myrta, Myrtia, Myrtice, Myrtie, Myrtle, Nada, Nadean, Nadeen,
    Nadiya, Nady, Nadya, Nalani, Nan, Nana, Nananne, Nance, Nancee, Nancey, Nanci, Nancie, Nanete, Nanette,
    Nani, Nanice, Nanine, Nannette, Nanni, Nannie, Nanny, Nanon, Naoma, Nara, Nari, Nariko, Nata, Natala,
    Natalee, Natalie, Natalina, Nataline, Natassia, Nathalia, Natka, Natty, Neala, Neda, Nedda, Nedi, Neely,
    Neila, Neile, Neilla, Neille, Nela, Nelia, Nelie, Nell, Nelle, Nelli, Nellie, Nena, Nerissa, Nerita, Nert,
    Nerta, Nerte, Nerti, Nertie, Nerty, Nessa, Nessi, Nessie, Nessy, Nesta, Netta, Netti, Nettie, Nettle,
    Netty, Nevsa, Neysa, Nichol, Nicholle, Nicki, Nicol, Nicolea, Nicolette, Nicoli, Nicolina, Nicoline, Nicolle,
    Nidia, Nike, Nikkie, Nikoletta, Nikolia, Nil, Nina, Ninetta, Ninette, Ninnetta, Ninnette, Ninon, Nisa,
    Nissa, Nisse, Nissie, Nissy, Nita, Nixie, Noami, Noelani, Noell, Noella, Noelle, Noellyn, Noelyn, Noemi,
    Nola, Nolana, Nolie, Nollie, Nomi, Nona, Nonah, Noni, Nonie, Nonna, Nonnah, Nora, Norah, Norean, Noreen,
    Norene, Norina, Norine, Norma, Norri, Norrie, Norry, Novelia, Nydia, Nyssa, Octavia, Odele, Odelia, Odelinda,
    Odella, Odelle, Odetta, Odilia, Odille, Ofelia, Ofella, Ofilia, Ola, Olenka, Olia, Olimpia, Olive, Olivette,
    Olivie, Oliy, Olly, Olva, Olwen, Olympe, Olympia, Olympie, Ondrea, Oneida, Onida, Onlea, Oona, Opal, Opalina,
    Opaline, Ophelia, Ophelie, Ora, Oralee, Oralia, Oralie, Oralla, Oralle, Orel, Orelee, Orelia, Orelie,
    Orella, Orelle, Oreste, Oriana, Orsa, Orsola, Ortensia, Otha, Othelia, Othella, Othilia, Othilie, Ottilie,
    Pacifica, Pam, Pamelina, Pamella, Pammi, Pammie, Pammy, Pandora, Pansie, Pansy, Paolina, Parwane, Patrica,
    Patrizia, Patti, Pauletta, Pauli, Paulie, Paulina, Paulita, Pauly, Pavia, Pavla, Pearl, Pearla, Pearle,
    Pearline, Peg, Pegeen, Peggi, Peggie, Peggy, Penelopa, Penelope, Penni, Pepi, Pepita, Peri, Peria, Perl,
    Perla, Perri, Persis, Pet, Peta, Petrina, Petronella, Petronia, Petronilla, Petronille, Petunia, Phaedra,
    Phaidra, Phebe, Phedra, Phelia, Philipa, Philippa, Philippine, Philis, Phillida, Phillie, Phillis, Philly,
    Philomena, Phoebe, Phylis, Phyllida, Phyllis, Phyllys, Phylys, Pia, Pier, Pierette, Pietra, Piper, Pippa,
    Pippy, Polly, Pollyanna, Poppy, Portia, Prisca, Priscella, Priscilla, Prissie, Pru, Prudi, Prudy, Prue,
    Prunella, Queada, Queenie, Querida, Quinta, Quintana, Quintilla, Quintina, Rachael, Rachele, Rachelle,
    Rae, Raf, Rafa, Rafaela, Rafaelia, Rafaelita, Ragnhild, Rahal, Rahel, Raina, Raine, Rakel, Ralina, Ramona,
    Ramonda, Rana, Randa, Randee, Randene, Ranee, Rani, Ranice, Ranique, Ranna, Raphaela, Raquela, Rasia,
    Rasla, Raven, Raychel, Raye, Rayna, Raynell, Rayshell, Rea, Reba, Rebbecca, Rebe, Rebeca, Rebecka, Rebeka,
    Rebekah, Rebekkah, Ree, Reeba, Reena, Reeta, Reeva, Reggi, Regina, Regine, Reiko, Reina, Remy, Rena, Renae,
    Renata, Renee, Renel, Renell, Renelle, Rennie, Reta, Retha, Revkah, Reyna, Rhea, Rheba, Rheta, Rhetta,
    Rhiamon, Rhianna, Rhianon, Rhoda, Rhodia, Rhodie, Rhody, Rhona, Rhonda, Riane, Riannon, Rianon, Rica,
    Ricca, Rici, Riki, Rina, Risa, Rissa, Rita, Riva, Rivalee, Rivi, Rivkah, Rivy, Roana, Roanna, Robbi, Robbin,
    Robby, Robbyn, Robena, Robenia, Robina, Robinet, Robinett, Robinetta, Robinette, Robinia, Roby, Robyn,
    Roch, Rochell, Rochella, Rochelle, Rochette, Roda, Rodi, Rodie, Rodina, Romola, Romona, Romonda, Romy,
    Rona, Ronalda, Ronda, Ronica, Ronna, Ronni, Ronnica, Roobbie, Rora, Rori, Rorie, Ros, Rosabel, Rosabella,
    Rosabelle, Rosaleen, Rosalia, Rosalie, Rosalind, Rosalinda, Rosalinde, Rosaline, Rosalyn, Rosalynd, Rosamond,
    Rosamund, Rosana, Rosanna, Rosanne, Rosario, Roseann, Roseanna, Roseanne, Roselia, Roselin, Roseline,
    Rosella, Roselle, Roselyn, Rosemaria, Rosemarie, Rosemary, Rosemonde, Rosene, Rosetta, Rosette, Roshelle,
    Rosie, Rosina, Rosita, Roslyn, Rosmunda, Rosy, Row, Rowe, Rowena, Roxana, Roxane, Roxanna, Roxanne, Roxi,
    Roxie, Roxine, Roxy, Roz, Rozalie, Rozalin, Rozamond, Rozanna, Rozanne, Roze, Rozele, Rozella, Rozelle,
    Rozina, Rubetta, Rubi, Rubia, Rubie, Rubina, Ruella, Ruperta, Ruthann, Ruthanne, Ruthe, Ruthi, Ruthie,
    Ruthy, Ryann, Rycca, Saba, Sabina, Sabra, Sada, Sadella, Sadie, Sallee, Salli, Sallie, Sallyann, Sallyanne,
    Salome, Samantha, Samaria, Samuela, Samuella, Sande, Sandi, Sandie, Sandye, Sapphira, Sapphire, Sara,
    Saraann, Sarajane, Saree, Sarena, Sarene, Sarette, Sari, Sarina, Sarine, Sarita, Sashenka, Saudra, Savina,
    Scarlet, Scarlett, Seana, Secunda, Seka, Sela, Selena, Selene, Selestina, Selia, Selie, Selina, Selinda,
    Seline, Sella, Selle, Selma, Sena, Sephira, Serene, Shaina, Shalna, Shalne, Shamit, Shana, Shanda, Shandee,
    Shandie, Shandra, Shandy, Shani, Shanie, Shanna, Shannah, Shannen, Shanon, Shanta, Shantee, Shara, Sharai,
    Shari, Sharia, Sharie, Sharity, Sharl, Sharla, Sharleen, Sharlene, Sharline, Sharna, Sharona, Sharra,
    Sharron, Sharyl, Shauna, Shawna, Shawnee, Shayla, Shaylah, Shaylyn, Shaylynn, Shayna, Sheba, Sheela, Sheelagh,
    Sheelah, Sheena, Sheeree, Sheila, Sheilah, Sheilakathryn, Shel, Shela, Shelagh, Shelba, Shelbi, Shelia,
    Shelli, Shellie, Shelly, Shena, Sher, Sheree, Sheri, Sherie, Sheril, Sherill, Sherilyn, Sherline, Sherri,
    Sherrie, Sherry, Sherye, Shina, Shir, Shira, Shirah, Shirl, Shirlee, Shirleen, Shirlene, Shirline, Shoshana,
    Shoshanna, Shoshie, Siana, Sianna, Sib, Sibbie, Sibby, Sibeal, Sibel, Sibella, Sibelle, Sibilla, Sibley,
    Sibylla, Sibylle, Sidoney, Sidonia, Sidonnie, Sile, Sileas, Silva, Silvana, Silvie, Simona, Simonette,
    Simonne, Sindee, Sinead, Sioux, Siouxie, Sisely, Sisile, Sissie, Sissy, Sofie, Sondra, Sonja, Sonni, Sonnnie,
    Sonya, Sophey, Sophi, Sophia, Sophronia, Sorcha, Sosanna, Stace, Stacee, Stacey, Staci, Stacia, Stacie,
    Stafani, Starla, Starlene, Starlin, Starr, Stefa, Stefania, Stefanie, Steffane, Steffie, Stella, Stepha,
    Stephana, Stephani, Stephanie, Stephannie, Stephenie, Stephi, Stephie, Stephine, Stesha, Stevana, Stevena,
    Stoddard, Storey, Storm, Stormi, Stormie, Stormy, Suellen, Sukey, Suki, Sula, Sunshine, Susanetta, Susann,
    Susanna, Susannah, Susette, Susi, Susie, Sussi, Susy, Suzan, Suzann, Suzanna, Suzetta, Suzette, Suzi,
    Suzie, Suzy, Suzzy, Sybil, Sybila, Sybilla, Sybille, Sybyl, Sydel, Sydelle, Sylvia, Tabatha, Tabbatha,
    Tabbi, Tabbitha, Tabina, Tabitha, Taffy, Talia, Tallia, Talya, Talyah, Tamar, Tamarah, Tamarra, Tamera,
    Tami, Tamiko, Tamma, Tammara, Tammi, Tamra, Tana, Tandi, Tandie, Tandy, Tani, Tania, Tansy, Tanya, Tara,
    Tarah, Tarra, Tarrah, Taryn, Tasha, Tasia, Tatiania, Tatum, Tawnya, Tawsha, Teane, Tedda, Teddi, Tedi,
    Tedra, Teena, Tella, Teodora, Tera, TeresaAnne, Terese, Teresina, Teresita, Teressa, Teri, Teriann, Terina,
    Terra, Terrianne, Terrie, Terrye, Tersina, Teryl, Terza, Tess, Tessa, Tessi, Tessie, Tessy, Thalia, Thea,
    Theada, Theadora, Theda, Thekla, Thelma, Theodora, Theodosia, Therese, Theresina, Theresita, Theressa,
    Therine, Thia, Thomasa, Thomasin, Thomasina, Thomasine, Tia, Tiana, Tiena, Tierney, Tiertza, Tiff, Tiffani,
    Tiffanie, Tiffany, Tiffi, Tiffie, Tiffy, Tilda, Tildi, Tildie, Tildy, Tillie, Tilly, Timi, Timmi, Timothea,
    Tine, Tiphani, Tiphanie, Tiphany, Tish, Tisha, Tobey, Tobi, Tobye, Toinette, Toma, Tomasina, Tomasine,
    Tomi, Tomiko, Tommi, Toni, Tonia, Tonie, Tonya, Tootsie, Tori, Torie, Torrie, Tory, Tova, Tove, Tracee,
    Traci, Trenna, Tresa, Trescha, Tressa, Tricia, Trina, Trish, Trisha, Trista, Trix, Trixi, Trixie, Trixy,
    Truda, Trude, Trudey, Trudi, Trudie, Trudy, Trula, Tuesday, Twila, Twyla, Tybi, Tybie, Tyne, Ula, Ulla,
    Ulrica, Ulrika, Umeko, Una, Ursa, Ursala, Ursola, Ursulina, Ursuline, Uta, Valaree, Valaria, Valeda, Valene,
    Valenka, Valentia, Valera, Valeria, Valerie, Valery, Valerye, Valida, Valina, Valli, Vallie, Vally, Valma,
    Valry, Vanda, Vania, Vanna, Vanni, Vannie, Vanny, Vanya, Veda, Velma, Velvet, Vena, Venita, Ventura, Vera,
    Veradis, Vere, Verena, Verene, Veriee, Verile, Verina, Verine, Verla, Verna, Vernice, Veronica, Veronika,
    Veronike, Veronique, Vicki, Vickie, Vicky, Vida, Viki, Vikki, Vikkie, Vikky, Vilhelmina, Vilma, Vina,
    Vinita, Vinni, Viola, Violante, Violetta, Virgina, Vita, Vitia, Vitoria, Vittoria, Viv, Viva, Vivi, Vivia,
    Vivian, Viviana, Vivianna, Vivianne, Vivie, Vivien, Viviene, Vivienne, Viviyan, Vivyan, Vivyanne, Vonni,
    Vonnie, Vonny, Waly, Wanda, Wandie, Wandis, Waneta, Wenda, Wendeline, Wendi, Wendie, Wenona, Wenonah,
    Wileen, Wilhelmine, Wilie, Willa, Willabella, Willamina, Willetta, Willette, Willyt, Wilma, Wilmette,
    Wilona, Wilone, Wilow, Windy, Wini, Winifred, Winna, Winnah, Winne, Winni, Winnifred, Winona, Winonah,
    Wren, Wrennie, Wylma, Wynne, Wynnie, Wynny, Xaviera, Xena, Xenia, Xylia, Xylina, Yalonda, Yehudit, Yetta,
    Yettie, Yetty, Yevette, Yolane, Yolanthe, Yonina, Yoshi, Yoshiko, Yovonnda, Zabrina, Zahara, Zandra, Zaneta,
    Zara, Zarah, Zaria, Zarla, Zea, Zelda, Zelma, Zena, Zenia, Zia, Zilvia, Zita, Zitella, Zoe, Zola, Zonda,
    Zondra, Zonnya, Zora, Zorah, Zorana, Zorina, Zorine, Zsazsa, Zulema]
