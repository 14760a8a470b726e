<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made. The catalogue's names: one that is missing here is shown in English. -->
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Catalogue</name>
    <message><source>Python</source><translation>Piton</translation></message>
    <message><source>Anaconda</source><translation>Anakonda</translation></message>
    <message><source>Cobra</source><translation>Kobra</translation></message>
    <message><source>Boa</source><translation>Boa</translation></message>
    <message><source>Foreign language</source><translation>Yabancı dil</translation></message>
    <message><source>Training certificate</source><translation>Eğitim sertifikası</translation></message>
    <message><source>Internship</source><translation>Staj</translation></message>
    <message><source>Networking</source><translation>İş çevresi</translation></message>
    <message><source>Meal card</source><translation>Yemek kartı</translation></message>
    <message><source>Mentor</source><translation>Mentor</translation></message>
    <message><source>Remote work</source><translation>Uzaktan çalışma</translation></message>
    <message><source>Freelancing</source><translation>Serbest çalışma</translation></message>
    <message><source>Start-up</source><translation>Girişim</translation></message>
    <message><source>Master's degree</source><translation>Yüksek lisans</translation></message>
</context>
</TS>
