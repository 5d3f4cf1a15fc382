<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>consumers</artifactId>
    <version>1</version>
  </parent>

  <artifactId>libraries</artifactId>
  <description>The oldest version of each library on Boot 2, and recent ones on Boot 3 and 4</description>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>io.idgen</groupId>
      <artifactId>id-spring-boot-starter</artifactId>
      <version>${idgen.version}</version>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
    </dependency>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>support</artifactId>
      <version>1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>boot2</id>
      <modules>
        <module>flex</module>
        <module>scaffold</module>
        <module>sharded</module>
        <module>too-old</module>
      </modules>
      <properties>
        <plus.version>3.4.0</plus.version>
        <hutool.version>5.3.3</hutool.version>
        <dynamic-datasource.version>4.3.1</dynamic-datasource.version>
        <dynamic.starter>dynamic-datasource-spring-boot-starter</dynamic.starter>
        <flex.starter>mybatis-flex-spring-boot-starter</flex.starter>
        <flex.version>1.7.0</flex.version>
        <shardingsphere.version>5.5.0</shardingsphere.version>
      </properties>
    </profile>
    <profile>
      <id>boot3</id>
      <modules>
        <module>flex</module>
        <module>scaffold</module>
        <module>sharded</module>
      </modules>
      <properties>
        <plus.version>3.5.7</plus.version>
        <dynamic.starter>dynamic-datasource-spring-boot3-starter</dynamic.starter>
        <flex.starter>mybatis-flex-spring-boot3-starter</flex.starter>
        <flex.version>${mybatis-flex.version}</flex.version>
        <shardingsphere.version>5.5.2</shardingsphere.version>
      </properties>
    </profile>
    <profile>
      <id>boot4</id>
      <modules>
        <module>sharded</module>
      </modules>
    </profile>
  </profiles>
</project>
