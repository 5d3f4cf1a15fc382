<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- For the compiler's checks. The parent imports the Boot line that a profile names below. -->
  <parent>
    <groupId>io.idgen</groupId>
    <artifactId>id-parent</artifactId>
    <version>@project.version@</version>
    <relativePath/>
  </parent>

  <groupId>com.example</groupId>
  <artifactId>consumers</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>Applications that use the starter, each built on every Boot line from one source</description>

  <modules>
    <module>support</module>
    <module>plain</module>
    <module>shop</module>
  </modules>

  <properties>
    <idgen.version>@project.version@</idgen.version>
    <redis.client>Lettuce</redis.client>
    <persistence.api>jakarta</persistence.api>
    <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
  </properties>

  <build>
    <directory>target/${line}</directory>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <failIfNoTests>true</failIfNoTests>
          <systemPropertyVariables>
            <expected.boot>${spring-boot.version}</expected.boot>
            <expected.client>${redis.client}</expected.client>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>boot2</id>
      <modules>
        <module>old-boot</module>
      </modules>
      <properties>
        <line>boot2</line>
        <maven.compiler.release>${published.release}</maven.compiler.release>
        <jvm>${boot2.jvm}</jvm>
        <spring-boot.version>2.7.18</spring-boot.version>
        <mybatis-plus.starter>mybatis-plus-boot-starter</mybatis-plus.starter>
        <mybatis-plus-test.version>3.5.15</mybatis-plus-test.version>
        <persistence.api>javax</persistence.api>
      </properties>
    </profile>
    <profile>
      <id>boot3</id>
      <modules>
        <module>jpa</module>
      </modules>
      <properties>
        <line>boot3</line>
        <mybatis-plus.starter>mybatis-plus-spring-boot3-starter</mybatis-plus.starter>
        <mybatis-plus-test.version>3.5.16</mybatis-plus-test.version>
      </properties>
    </profile>
    <profile>
      <id>boot4</id>
      <modules>
        <module>jpa</module>
      </modules>
      <properties>
        <line>boot4</line>
        <spring-boot.version>${spring-boot4.version}</spring-boot.version>
        <mybatis-plus.starter>mybatis-plus-spring-boot4-starter</mybatis-plus.starter>
        <mybatis-plus-test.version>3.5.15</mybatis-plus-test.version>
      </properties>
    </profile>
    <profile>
      <id>long</id>
      <modules>
        <module>batch</module>
        <module>jpa</module>
        <module>data</module>
        <module>json</module>
        <module>libraries</module>
        <module>reactive</module>
        <module>shop-jedis</module>
        <module>shop-redisson</module>
      </modules>
    </profile>
    <profile>
      <!-- Boot 2.7 has no AOT processor. -->
      <id>aot</id>
      <modules>
        <module>aot</module>
      </modules>
    </profile>
  </profiles>
</project>
