<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jobhunt">
    <comment>JobHunt record</comment>
    <comment xml:lang="tr">JobHunt kaydı</comment>
    <sub-class-of type="application/json"/>
    <icon name="jobhunt"/>
    <glob pattern="*.jobhunt"/>
  </mime-type>
</mime-info>
