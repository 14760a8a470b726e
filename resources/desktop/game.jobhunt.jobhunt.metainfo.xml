<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.jobhunt.jobhunt</id>
  <name>JobHunt</name>
  <summary>Chase job offers, and decorate your snake</summary>
  <description>
    <p>
      A snake, a new graduate, chases job offers and food against her falling stamina. After each round you decorate
      her, which multiplies her score. Climb a career ladder of four workplaces, or race up to three rivals.
    </p>
    <p>
      The same window holds two turn-based games, Queen's Quest and Gem Hunters. Every game can be resumed and
      replayed, and a dealt one shared by its code.
    </p>
  </description>
  <launchable type="desktop-id">jobhunt.desktop</launchable>
  <provides>
    <binary>jobhunt</binary>
    <mediatype>application/x-jobhunt</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
