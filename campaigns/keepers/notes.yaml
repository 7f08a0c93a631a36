notes:
  carroll:
    title: Charles Carroll
    fact: >-
      Maj. Charles Carroll of Bellevue (1767–1823), of Hagerstown, Maryland, was a cousin of the signer.
      He was a slaveholder and a land buyer.
    invented: His thoughts, his shadow, his account book and the eleven people named in it.
  rochester:
    title: Nathaniel Rochester
    fact: >-
      Col. Rochester (1752–1831) owned and traded enslaved people. He toured the Genesee valley with
      Carroll and Fitzhugh in 1800.
    invented: His visit to Boston, and all he says.
  the-errand:
    title: The errand
    fact: Carroll, Rochester and Fitzhugh toured the Genesee valley in 1800.
    invented: >-
      The Boston start, the errand and the route. All dialogue, battles, enemies and magic.
  harbor:
    title: Boston Harbor
    fact: >-
      Long Wharf was built about 1710. The Tea Party took place in 1773, and the China trade came after.
    invented: The Constable, the other waterfront places and everyone in them.
  lantern:
    title: The lantern
    fact: No such lantern existed.
    invented: The lantern and all its spells. They belong to no faith or nation.
  quincy-market:
    title: Quincy Market
    fact: It opened in 1826. In 1800 Boston's market was Faneuil Hall.
    invented: It stands here 26 years early.
  north-end:
    title: The North End
    fact: >-
      Boston's oldest neighborhood dates from the 1630s. Its Old North Church was built in 1723.
    invented: The apothecary and her shop.
  green-dragon:
    title: The Green Dragon
    fact: A tavern of the Freemasons and the Sons of Liberty, since demolished.
    invented: The barkeep and his customers.
  morris:
    title: Robert Morris
    fact: >-
      This Philadelphia financier ran the Revolution's finances, and bought and resold Genesee land in
      1790–91. He was in debtors' prison from 1798 to 1801.
    invented: His being in Boston, his survey and his written account of the bribes.
  town-gate:
    title: The Town Gate
    fact: It was built about 1631 on the Neck, Boston's thin link to the mainland.
    invented: A guard on it in 1800.
  cecil:
    title: Cecil
    fact: Nothing in this stretch of Massachusetts comes from the record.
    invented: Cecil, his wagon, the inn, the bridge and what keeps it.
  mohawk-trail:
    title: The Mohawk Trail
    fact: A Native footpath across Mohican land. The name came with a motor road in 1914.
    invented: The name's use in 1800. Lydia, her orchard and the store.
  bath:
    title: Bath
    fact: Charles Williamson founded Bath in 1793.
    invented: The town as shown here, its people and its Bubble.
  williamson:
    title: Charles Williamson
    fact: >-
      Capt. Williamson, a Scot, was agent for the British Pulteney investors from 1791 to 1801.
    invented: All he says, and his offer for Morris's paper.
  seneca:
    title: The Seneca
    fact: >-
      The Onödowá'ga:, "Great Hill People", are the westernmost of the six Haudenosaunee nations, so
      Keepers of the Western Door. Today they are the Seneca Nation, Tonawanda Seneca Nation and
      Seneca-Cayuga Nation, and at Grand River, Ontario.
    invented: The storekeeper, and the family at the falls.
  fitzhugh:
    title: William Fitzhugh
    fact: >-
      Col. Fitzhugh (1761–1839) was a slaveholder, and partner of Carroll and Rochester in the land at
      the falls. Like Carroll, he never lived in Rochester.
    invented: His tent, the bond and Daniel.
  sullivan:
    title: The Sullivan expedition
    fact: >-
      In 1779, after raids, troops on Washington's order razed 40 towns and their crops. Some 5,000
      people fled.
    invented: This particular town, and what lies in its grass.
  big-tree:
    title: Big Tree
    fact: >-
      Here in 1797 the Seneca gave up all but a few tracts west of the Genesee for $100,000. Morris's
      agents used bribes.
    invented: The scene, and the paper that lists the bribes.
  cornplanter:
    title: Cornplanter
    fact: >-
      A Seneca war chief and diplomat, born by the Genesee: Britain's ally, then a peacemaker. He
      invited Quaker teachers, and died in 1836. Kinzua Dam flooded his land in the 1960s.
    invented: This meeting and his words. In 1800 he lived on the Allegheny.
  canandaigua:
    title: The Treaty of Canandaigua
    fact: >-
      This 1794 treaty between the Six Nations and the United States affirmed their lands. It is still
      in force.
    invented: What Cornplanter says of it here.
  jerusalem:
    title: Jerusalem
    fact: >-
      Followers of the Public Universal Friend founded Jerusalem, near Penn Yan, in the 1790s.
    invented: Its lanes, houses and customs as shown here.
  quakers:
    title: The Society of Friends
    fact: >-
      The Quakers arose in England in the 1600s. They are known for silent worship, belief in the Inner
      Light, and pacifism. They are not the Universal Friend's society.
    invented: Elias, his father and Cato.
  friend:
    title: The Public Universal Friend
    fact: >-
      The Friend (1752–1819), a Quaker-born preacher, told of dying in an illness in 1776 and returning
      genderless. The Friend opposed slavery and urged celibacy.
    invented: This meeting, and every word of it.
  xentha:
    title: Xentha
    fact: Carroll was a slaveholder. The people he held were real.
    invented: Xentha, her sale, her family and all eleven names.
  genesee:
    title: The Genesee
    fact: >-
      It flows north to Lake Ontario, and drops 96 feet at High Falls. Its name comes from the Seneca
      for "beautiful valley".
    invented: The boatman, and all that happens on the water.
  fox-sisters:
    title: The Fox sisters
    fact: >-
      Raps around Maggie and Kate Fox at Hydesville in 1848 began Spiritualism, a religion of contact
      with the dead. Maggie called the raps faked in 1888, then retracted.
    invented: The vision and their words. In 1800 they were not yet born.
  splitfoot:
    title: Splitfoot
    fact: Kate Fox is said to have called the rapper Mr. Splitfoot, a name for the Devil.
    invented: Splitfoot as a being. He is no part of Spiritualism.
  fallstown:
    title: Fallstown
    fact: >-
      No village stood at the falls in 1800. They had already passed from Seneca hands: in 1788 Phelps
      and Gorham bought the land from Seneca Lake to the Genesee, and a mill tract west of it.
    invented: Fallstown and its shadows.
  allan:
    title: Ebenezer Allan
    fact: >-
      Allan (1752–1813) was a Loyalist ranger. His saw and grist mills at the falls, built in 1789, soon
      failed. He left for Canada in 1794.
    invented: His return, and all he says.
  hundred-acres:
    title: The Hundred Acre Tract
    fact: >-
      Carroll, Rochester and Fitzhugh contracted for this land in 1803, for $1,750. It became
      Rochesterville in 1817.
    invented: The stake, and a deed to be signed in 1800.
  genushio:
    title: Genushio
    fact: >-
      The name echoes "Genesee", and Ebenezer Allan's own Seneca name, written Jen-uh-sheo in a 1791
      deed.
    invented: Genushio entirely. This is no Seneca spirit.
  endings:
    title: What Carroll chose
    fact: The real Carroll joined in buying the Hundred Acres in 1803.
    invented: This sunrise, and all three endings.
