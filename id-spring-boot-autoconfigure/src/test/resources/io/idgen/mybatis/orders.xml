<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="io.idgen.mybatis.PlainMybatisTest$Orders">
  <sql id="into">INSERT INTO orders (id, no, token) VALUES</sql>
  <sql id="row">(#{o.id}, #{o.no}, #{o.token})</sql>

  <insert id="ifSet">
    <include refid="into"/> (#{id}, <if test="no != null">#{no}</if><if test="no == null">'unset'</if>, #{token})
  </insert>
  <insert id="list">
    <include refid="into"/><foreach collection="list" item="o" separator=","><include refid="row"/></foreach>
  </insert>
  <insert id="array">
    <include refid="into"/><foreach collection="array" item="o" separator=","><include refid="row"/></foreach>
  </insert>
  <insert id="mapOfLists">
    <include refid="into"/><foreach collection="rows" item="o" separator=","><include refid="row"/></foreach>
  </insert>
</mapper>
