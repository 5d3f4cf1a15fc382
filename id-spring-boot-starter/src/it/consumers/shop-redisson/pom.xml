<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>consumers</artifactId>
    <version>1</version>
  </parent>

  <artifactId>shop-redisson</artifactId>
  <description>The shop on Redisson's starter</description>

  <properties>
    <redis.client>Redisson</redis.client>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>shop</artifactId>
      <version>1</version>
      <exclusions>
        <exclusion>
          <groupId>io.lettuce</groupId>
          <artifactId>lettuce-core</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>support</artifactId>
      <version>1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>../shop/src/test/java</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <testIncludes>**/InsertTest.java</testIncludes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>boot2</id>
      <dependencies>
        <dependency>
          <groupId>org.redisson</groupId>
          <artifactId>redisson-spring-boot-starter</artifactId>
          <version>3.52.0</version>
          <exclusions>
            <exclusion>
              <groupId>org.redisson</groupId>
              <artifactId>redisson-spring-data-35</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>org.redisson</groupId>
          <artifactId>redisson-spring-data-27</artifactId>
          <version>3.52.0</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>boot3</id>
      <dependencies>
        <dependency>
          <groupId>org.redisson</groupId>
          <artifactId>redisson-spring-boot-starter</artifactId>
          <version>3.52.0</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>boot4</id>
      <dependencies>
        <dependency>
          <groupId>org.redisson</groupId>
          <artifactId>redisson-spring-boot-starter</artifactId>
          <version>4.9.0</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
